package io.snbkit.acid.internal.history;

/** Holds one append of a history, and what the checker has learnt of it so far. */
final class Append {
  /** This is the position of its transaction in the history. */
  final int writer;

  final long list;
  final long element;

  /** The same transaction went on to append to the same list. */
  boolean superseded;

  /** The longest read of the list holds the element, which gives it a place among the versions. */
  boolean ordered;

  /** A final read should hold the element, and does not. */
  boolean lost;

  /** This is the number, among the list's reads, of the latest that held the element. */
  int lastRead = -1;

  Append(int writer, long list, long element) {
    this.writer = writer;
    this.list = list;
    this.element = element;
  }

  boolean wasRead() {
    return lastRead >= 0;
  }
}
