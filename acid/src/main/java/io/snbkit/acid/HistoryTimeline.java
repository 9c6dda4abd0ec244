package io.snbkit.acid;

import java.time.Duration;
import java.util.List;
import java.util.Optional;

/**
 * Describes the course of a history: how its transactions ended, and which faults struck meanwhile.
 * Times count from the start of the history.
 *
 * @param interval the time that each count covers
 */
public record HistoryTimeline(Duration interval, List<Counts> nodes, List<Injection> faults) {
  /**
   * Counts one node's transactions by the interval in which they ended.
   *
   * @param aborted those that met a conflict or rolled themselves back
   * @param failed those that met an error or a timeout, or whose outcome is unknown
   */
  public record Counts(
      String node, List<Integer> committed, List<Integer> aborted, List<Integer> failed) {}

  /**
   * Describes one fault, of one node or of several at once.
   *
   * @param end when the healing was done
   * @param effect what showed that the fault had struck, or else empty
   * @param doubt why no pass can follow this fault, or else empty
   */
  public record Injection(
      Fault kind, List<String> nodes, Duration start, Duration end, String effect, String doubt) {}

  /** Returns the kinds of fault that are known to have struck. */
  public List<Fault> faultsTested() {
    return faults.stream()
        .filter(fault -> !fault.effect().isEmpty())
        .map(Injection::kind)
        .distinct()
        .sorted()
        .toList();
  }

  List<String> doubts() {
    return faults.stream()
        .map(Injection::doubt)
        .filter(doubt -> !doubt.isEmpty())
        .distinct()
        .toList();
  }

  /** Names the faults that struck, and the nodes that they struck. */
  Optional<String> note() {
    return faultsTested().stream()
        .map(kind -> "%s (%s)".formatted(kind, String.join(", ", victims(kind))))
        .reduce((earlier, later) -> earlier + ", " + later)
        .map(tested -> "faults tested: " + tested);
  }

  private List<String> victims(Fault kind) {
    return faults.stream()
        .filter(fault -> fault.kind() == kind && !fault.effect().isEmpty())
        .map(
            fault ->
                fault.nodes().size() == 1
                    ? fault.nodes().get(0)
                    : String.join(" + ", fault.nodes()) + " at once")
        .distinct()
        .sorted()
        .toList();
  }
}
