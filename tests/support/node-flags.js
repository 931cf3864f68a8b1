/** Tests run many rules briefly, with every core busy. Inlining and parallel collection then cost more than they save. */
export const SHORT_RUN_FLAGS = ["--no-turbo-inlining", "--single-threaded-gc", "--min-semi-space-size=32"];
