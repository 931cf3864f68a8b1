import { section } from "./rule-list.js";

// prettier-ignore
export const RULES_OF_FIRE = [
  ...section("Suppressive fire and zones", [
    [42, "stated", "Area fire", "Apart from ambushes, sniping, anti-tank fire and assaults, all fire suppresses. A team makes one roll on its leader's Command, with any machine gun or BAR rolling apart. Its template is placed and scattered, and everyone under it is attacked."],
    [43, "stated", "The Suppressive Fire phase", "Suppression comes first, then on-board artillery and armour, then off-board artillery, then aircraft. A disrupted unit may not fire in this phase. Those who fire give up their move, though a vehicle whose driver is not its gunner may still move at a limited speed."],
    [44, "stated", "Zones and minefields", "A fire zone and a minefield follow the same rule. A man must test Morale to go in, and makes a suppression roll for anything that he does there, other than keeping still under cover."],
    [45, "stated", "Maintaining a zone", "A zone is kept up by an attack roll in Suppressive Fire and in Reactive Fire, but never in Active Fire, and only a fumble has any effect. A unit keeping one up makes no reactive move, with the same exception for vehicles. The zone ends the moment that its owner stops firing, moves, goes to ground or loses good order."],
    [46, "stated", "Suppression and direct attacks", "The usual effect of suppression is disruption. A direct attack that succeeds makes its target roll for a wound; one that fails has no effect."],
    [47, "reading", "Fumbled suppression rolls", "A man who fumbles a suppression roll must roll for a wound. With fumbleKills he dies outright."],
    [48, "house", "Who rolls, and what stays", "Weapon teams, vehicles and teams without a leader roll on the best Combat among the men who fire. A fumbled maintenance roll ends the zone. A man who fails to enter a zone stops at its edge. Explosives leave no zone behind. A zone is as dangerous to friends as to enemies."],
    [49, "house", "The result tables", "A suppression roll is on the target's Morale: a critical rallies a friend, a success does nothing, a failure brings one counter, and a fumble two counters and a wound roll. A direct attack is on the firer's Combat: a critical forces an Unlikely wound roll, a success a wound roll, a failure misses, and a fumble jams. Cover is no help against mines."],
  ]),
  ...section("Scatter, minefields, artillery, aircraft and smoke", [
    [50, "stated", "Scatter", "Roll two dice for scatter. Use the lower after a successful attack roll and the higher after a failed one. After a fumble add them, and the opponent puts the template anywhere within that distance."],
    [51, "house", "Scatter dice", "The dice are d3s, read in inches; mortars use d6s, and artillery and aircraft d12s. A d12 gives the direction as on a clock, with 12 pointing away from the firer. After a critical the template does not scatter."],
    [52, "stated", "Clearing, approaches and smoke", "Explosives clear away mines and fire zones, and men who move with care can make a path through mines. An aircraft must test for its approach. How long smoke lasts goes by the turn number."],
    [53, "house", "Craters and lanes", "Whatever part of a zone or minefield lies under an explosive's template is gone. A crawling man who passes a Discipline test makes no rolls for mines, and leaves a clear lane 1 inch wide."],
    [54, "house", "Calling in support", "Artillery and aircraft can each be called once a turn, by an observer who is in communication and can see the target. The attack roll is on his Discipline. An aircraft must first pass an approach test against 6."],
    [55, "house", "Smoke", "Mortars, 75mm guns and artillery can fire smoke. It gives total concealment until the start of the firer's own turn two numbers on."],
  ]),
  ...section("Reactive and active fire", [
    [56, "reading", "When reactive fire comes", "Reactive fire waits until all active movement is done. With interruptingFire, reactive and active fire may break into a move at any point along it."],
    [57, "reading", "What it does", "Reactive and active fire are both suppression, and only machine guns leave a zone by reactive fire. With directSmallArms the other small arms make direct attacks in these steps."],
    [58, "stated", "Going to ground under fire", "A unit that is the target of reactive fire may go to ground, at the price of its active fire. Men already crawling gain nothing further and keep their fire. Units that moved, or fired in the Suppressive Fire phase, may take part in active fire."],
    [59, "house", "Who may fire", "A unit that did nothing may also take part in active fire, and any unit may take part in reactive fire. Each weapon fires once in a step. Active fire leaves no zone. A movement mode stays in force until its side's next turn."],
  ]),
  ...section("Ambush, snipers, anti-tank fire and armour", [
    [60, "stated", "Ambush", "Ambushers pop up onto the table and make direct attacks, a die for each man, on targets who are not yet in combat posture, whether or not they have cover. Being in the open is not enough to be ambushed."],
    [61, "reading", "Caught on the move", "It is also an ambush to fire on men whose movement has taken their concealment below none. With popUpAmbushOnly it is not."],
    [62, "house", "Hidden and unready units", "A pop-up unit's position is written down in secret. Unless the scenario says that the order of battle is known, the enemy knows only how many units are hidden. It is revealed when it acts, when it has to roll, or when an enemy comes within 4 inches. Units that a scenario lists as unready are ready as soon as anybody has fired."],
    [63, "stated", "Snipers", "A sniper who is emplaced and in good order tests observation and then attacks directly. If he passes he chooses the victim, and if he fails his opponent does. If he fumbles, the shot only suppresses."],
    [64, "reading", "Anti-tank fire", "Anti-tank fire follows the sniper's rule, with a part of the vehicle chosen in place of a victim. With observationGatesShot a failed observation only suppresses."],
    [65, "stated", "Emplacing against armour", "An anti-tank gun cannot fire until emplaced. A vehicle or an infantry anti-tank weapon is emplaced once it has halted for a turn, and stays so until it moves. Moving has no effect on its number of shots. Bore sighting allows direct attacks."],
    [66, "house", "Bore sighting", "Each of the defender's guns may be bore-sighted on one point. Its observation of anything within 3 inches of that point passes without a roll."],
    [67, "stated", "Vehicles under fire", "A vehicle's crew is disrupted like anyone else. Small arms and light mortars cannot damage an armoured vehicle. Cover limits which parts can be hit, and improves the armour roll."],
    [68, "house", "Parts and occupants", "An attack on a vehicle is at +2. It can hit the side of the hull or turret that faces it, and the front arc spans 90 degrees. In moderate cover only the turret shows, or the hull of a vehicle without one. Suppression hits whichever exposed part has the most armour. Men inside armour have heavy cover; riders and men in a jeep have none."],
    [69, "house", "Armour rolls", "A vehicle makes an armour roll in place of a wound roll, against 4 plus its armour, less the penetration, plus its level of cover (0 to 3). A success brings one counter. A failure wrecks it, and everyone aboard rolls for a wound. A fumble kills them all. Armour that is above 0 and at least twice the penetration cannot be harmed."],
    [70, "house", "The vehicle table", "A main gun can fire at up to cautious speed and a machine gun at up to cruising. Broken ground can be crossed only at cautious speed. Getting on or off takes a team's whole move. Speeds, hull front/flank, turret front/flank, weapons, crew and passengers: Sherman 6/12/18, 7/4, 8/5, 75mm and MMG, 5 and 6; StuG III 6/12/18, 8/4, 7/4, 75mm (front arc only) and LMG, 4 and 4; M3 halftrack 8/16/24, 2/2, no turret, M2, 2 and 10; jeep 12/24/36, 0/0, no turret, unarmed, 1 and 3."],
  ]),
];
