package io.snbkit.acid.internal.history;

import java.util.List;

/**
 * Holds all that a checker is given: the transactions, and the faults that struck meanwhile.
 *
 * @param nodes the names of the nodes, or none if the history does not know them
 * @param jepsen whether Jepsen or a tool like it made the history, which is then judged as Elle
 *     judges it. Its times are the positions of its operations, and none is a final read.
 */
public record History(
    List<RecordedTransaction> transactions,
    List<String> nodes,
    List<RecordedFault> faults,
    boolean jepsen,
    Spelling spelling) {
  public History {
    transactions = List.copyOf(transactions);
    nodes = List.copyOf(nodes);
    faults = List.copyOf(faults);
  }

  /** Returns a history that snbkit has recorded. */
  public static History of(
      List<RecordedTransaction> transactions, List<String> nodes, List<RecordedFault> faults) {
    return new History(transactions, nodes, faults, false, Spelling.NUMBERS);
  }

  /** Returns a history that snbkit has recorded on one unnamed node, without faults. */
  public static History of(List<RecordedTransaction> transactions) {
    return of(transactions, List.of(), List.of());
  }
}
