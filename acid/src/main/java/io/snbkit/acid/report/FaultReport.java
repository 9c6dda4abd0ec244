package io.snbkit.acid.report;

import io.snbkit.acid.HistoryTimeline;
import io.snbkit.acid.HistoryTimeline.Injection;
import io.snbkit.results.TextTable;
import io.snbkit.results.json.FaultJson;
import io.snbkit.results.json.ResultJson;
import io.snbkit.results.json.TimelineJson;
import io.snbkit.sdk.text.EnumNames;
import java.io.PrintWriter;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Presents the faults and the timeline of a history, on the terminal and as JSON. */
record FaultReport(Optional<HistoryTimeline> timeline) {
  private List<Injection> faults() {
    return timeline.map(HistoryTimeline::faults).orElse(List.of());
  }

  void print(PrintWriter out) {
    if (faults().isEmpty()) {
      return;
    }
    TextTable table = new TextTable("Fault", "Node", "From, s", "To, s", "Effect");
    for (Injection fault : faults()) {
      table.add(
          List.of(
              fault.kind(),
              String.join(", ", fault.nodes()),
              TextTable.seconds(fault.start()),
              TextTable.seconds(fault.end()),
              fault.effect().isEmpty() ? "none was seen" : fault.effect()));
    }
    table.print(out);
    out.println();
  }

  List<String> tested() {
    return timeline.stream()
        .flatMap(own -> own.faultsTested().stream())
        .map(EnumNames::id)
        .toList();
  }

  List<FaultJson> faultsJson() {
    return faults().stream().map(FaultReport::json).toList();
  }

  private static FaultJson json(Injection fault) {
    return new FaultJson(
        EnumNames.id(fault.kind()),
        fault.nodes(),
        ResultJson.seconds(fault.start()),
        ResultJson.seconds(fault.end()),
        fault.effect().isEmpty() ? null : fault.effect(),
        fault.doubt().isEmpty() ? null : fault.doubt());
  }

  @Nullable TimelineJson timelineJson() {
    return timeline
        .map(
            own ->
                new TimelineJson(
                    ResultJson.seconds(own.interval()),
                    own.nodes().stream().map(FaultReport::json).toList()))
        .orElse(null);
  }

  private static TimelineJson.Counts json(HistoryTimeline.Counts node) {
    return new TimelineJson.Counts(node.node(), node.committed(), node.aborted(), node.failed());
  }
}
