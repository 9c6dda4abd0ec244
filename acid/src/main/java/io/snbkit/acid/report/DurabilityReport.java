package io.snbkit.acid.report;

import io.snbkit.acid.ClusterCrash;
import io.snbkit.acid.DurabilityResult;
import io.snbkit.acid.DurabilityResult.Power;
import io.snbkit.protocol.http.JsonCodec;
import io.snbkit.results.CheckReport;
import io.snbkit.results.TestCase;
import io.snbkit.results.TextTable;
import io.snbkit.results.json.DurabilityJson;
import io.snbkit.results.json.ResultJson;
import io.snbkit.sdk.Presence;
import io.snbkit.sdk.operation.OperationType;
import io.snbkit.sdk.text.Display;
import io.snbkit.sdk.text.EnumNames;
import java.io.PrintWriter;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;

/** Presents a durability check's result: on the terminal, as JSON and as a test case. */
public record DurabilityReport(DurabilityResult result) {
  private static final int LOSSES_SHOWN = 20;

  public CheckReport check() {
    String losses =
        result.losses().stream().map(DurabilityReport::text).collect(Collectors.joining("\n"));
    return new CheckReport(
        result.verdict(),
        result.duration(),
        result.doubts(),
        json(),
        TestCase.single("durability", result.verdict(), figures(), losses, result.doubts()),
        "%s updates of %s types; %s"
            .formatted(result.total().acknowledged(), result.operations().size(), scope()),
        CheckReport.summary(result.verdict(), figures(), result.doubts()));
  }

  public void print(PrintWriter out) {
    printLosses(out);
    if (!result.rounds().isEmpty()) {
      TextTable rounds =
          new TextTable(
              "Round", "Acknowledged", "In flight", "Recovery killed", "Recovery seconds");
      int number = 0;
      for (DurabilityResult.Round round : result.rounds()) {
        String killed = round.killedInRecovery() ? "yes" : "no";
        BigDecimal seconds = TextTable.seconds(round.recovery());
        rounds.add(List.of(++number, round.acknowledged(), round.inFlight(), killed, seconds));
      }
      rounds.print(out);
      out.println();
    }
    if (!crashes().isEmpty()) {
      printCrashes(out);
    }
    if (!result.operations().isEmpty()) {
      TextTable types = new TextTable("Type", "Acknowledged", "Verified", "Lost", "Unverifiable");
      Map<OperationType, DurabilityResult.Counts> counts = result.operations();
      counts.forEach(
          (type, own) ->
              types.add(
                  List.of(
                      type, own.acknowledged(), own.verified(), own.lost(), own.unverifiable())));
      types.print(out);
    }
    result.warnings().forEach(warning -> out.println("Warning: " + warning));
  }

  private List<ClusterCrash> crashes() {
    return result.conditions().clusterCrashes();
  }

  private void printCrashes(PrintWriter out) {
    TextTable table = new TextTable("Round", "Crash", "Killed", "Seconds without service");
    for (ClusterCrash crash : crashes()) {
      String killed = crash.killed().isEmpty() ? "unnamed" : String.join(", ", crash.killed());
      BigDecimal seconds = TextTable.seconds(crash.withoutService());
      table.add(List.of(crash.round(), EnumNames.id(crash.kind()), killed, seconds));
    }
    table.print(out);
    out.println();
  }

  public void printLosses(PrintWriter out) {
    result.losses().stream().limit(LOSSES_SHOWN).map(DurabilityReport::text).forEach(out::println);
    if (result.losses().size() > LOSSES_SHOWN) {
      out.println("... and more; --json lists up to 100");
    }
  }

  private DurabilityJson json() {
    DurabilityResult.Counts total = result.total();
    boolean killed = result.conditions().killed();
    Power power = result.conditions().power();
    String failure = power == Power.UNTOUCHED ? "process-kill" : "power-loss";
    return new DurabilityJson(
        total.acknowledged(),
        total.verified(),
        total.lost(),
        total.unverifiable(),
        result.inFlight(),
        result.partial(),
        result.recovery().map(ResultJson::seconds).orElse(null),
        killed ? failure : "unknown",
        killed ? power == Power.CUT : null,
        scope(),
        ResultJson.seconds(result.conditions().underLoad()),
        result.warnings(),
        ResultJson.byType(result.operations(), DurabilityReport::json),
        result.rounds().stream().map(DurabilityReport::json).toList(),
        result.losses().stream().map(DurabilityReport::json).toList(),
        result.withoutService().map(ResultJson::seconds).orElse(null),
        crashes().stream().map(DurabilityReport::json).toList());
  }

  private static DurabilityJson.ClusterCrash json(ClusterCrash crash) {
    return new DurabilityJson.ClusterCrash(
        crash.round(),
        EnumNames.id(crash.kind()),
        crash.killed(),
        crash.nodes(),
        ResultJson.seconds(crash.withoutService()));
  }

  private static DurabilityJson.Counts json(DurabilityResult.Counts counts) {
    return new DurabilityJson.Counts(
        counts.acknowledged(), counts.verified(), counts.lost(), counts.unverifiable());
  }

  private static DurabilityJson.Round json(DurabilityResult.Round round) {
    double seconds = ResultJson.seconds(round.recovery());
    return new DurabilityJson.Round(
        round.acknowledged(), round.inFlight(), round.killedInRecovery(), seconds);
  }

  public static DurabilityJson.Loss json(DurabilityResult.Loss loss) {
    return new DurabilityJson.Loss(
        loss.update().type().name(),
        loss.acknowledged(),
        EnumNames.id(loss.found().state()),
        loss.found().detail(),
        JsonCodec.toTree(loss.update()),
        loss.nodes());
  }

  public static String text(DurabilityResult.Loss loss) {
    String detail = Display.withoutControls(loss.found().detail());
    String sent = loss.acknowledged() ? "acknowledged" : "in flight";
    String found = loss.found().state() == Presence.State.ABSENT ? "absent" : "partial";
    String remark = detail.isEmpty() ? "" : " (" + detail + ")";
    return "%s, but %s%s: %s%s"
        .formatted(sent, found, on(loss.nodes()), Display.operation(loss.update()), remark);
  }

  private static String on(List<String> nodes) {
    return nodes.isEmpty() ? "" : " on " + ClusterCrashText.list(nodes);
  }

  private String figures() {
    DurabilityResult.Counts total = result.total();
    String took = "; recovery took " + (result.rounds().size() > 1 ? "up to " : "");
    String recovery =
        result.recovery().map(time -> took + TextTable.seconds(time) + " s").orElse("");
    String outage =
        result
            .withoutService()
            .map(
                time ->
                    (crashes().size() > 1 ? "; up to " : "; ")
                        + TextTable.seconds(time)
                        + " s without service")
            .orElse("");
    List<String> lacking =
        result.losses().stream()
            .filter(DurabilityResult.Loss::acknowledged)
            .flatMap(loss -> loss.nodes().stream())
            .distinct()
            .sorted()
            .toList();
    return "%s acknowledged, %s verified, %s lost%s, %s unverifiable; "
            .formatted(
                total.acknowledged(),
                total.verified(),
                total.lost(),
                on(lacking),
                total.unverifiable())
        + "%s in flight, %s partial%s%s; %s"
            .formatted(result.inFlight(), result.partial(), recovery, outage, scope());
  }

  /** Says what kind of failure the verdict speaks of. */
  private String scope() {
    if (crashes().isEmpty()) {
      return serverScope();
    }
    ClusterCrashText text = new ClusterCrashText(crashes());
    List<String> untested = new ArrayList<>(text.untested());
    String power = "";
    if (result.conditions().power() == Power.UNTOUCHED) {
      untested.add("syncing");
    } else {
      power = "; " + serverScope();
    }
    return text.killed()
        + power
        + (untested.isEmpty() ? "" : "; not tested: " + String.join(", ", untested));
  }

  private String serverScope() {
    if (result.conditions().power() != Power.UNTOUCHED) {
      return result.conditions().power() == Power.CUT
          ? "the disk's power was cut, so syncing was tested"
          : "no power cut is known to have reached the data, so syncing was not tested";
    }
    if (!result.conditions().killed()) {
      return "syncing was not tested if only a process was killed, and snbkit did not see the"
          + " crash";
    }
    return result.rounds().isEmpty()
        ? "no kill and restart was completed"
        : "a process was killed, so syncing was not tested";
  }
}
