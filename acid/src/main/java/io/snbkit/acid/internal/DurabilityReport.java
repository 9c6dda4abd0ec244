package io.snbkit.acid.internal;

import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.JsonNodeFactory;
import com.fasterxml.jackson.databind.node.ObjectNode;
import io.snbkit.acid.DurabilityResult;
import io.snbkit.protocol.http.internal.JsonCodec;
import io.snbkit.sdk.Presence;
import io.snbkit.sdk.internal.Display;
import io.snbkit.sdk.internal.Names;
import io.snbkit.sdk.internal.TestCase;
import java.time.Duration;
import java.util.List;
import java.util.Locale;
import java.util.stream.Collectors;

/** A durability check's result as the report files need it. */
public final class DurabilityReport {
  private DurabilityReport() {}

  public static ObjectNode json(DurabilityResult result) {
    ObjectNode report = counts(JsonNodeFactory.instance.objectNode(), result.total());
    report
        .put("inFlight", result.inFlight())
        .put("partial", result.partial())
        .put("recoverySeconds", result.recovery().map(DurabilityReport::seconds).orElse(null))
        .put("failure", result.conditions().killed() ? "process-kill" : "unknown")
        .put("syncTested", result.conditions().killed() ? false : null)
        .put("scope", scope(result))
        .put("loadSeconds", seconds(result.conditions().underLoad()));
    result.warnings().forEach(report.putArray("warnings")::add);
    ObjectNode operations = report.putObject("operations");
    result.operations().forEach((type, own) -> counts(operations.putObject(type.name()), own));
    ArrayNode rounds = report.putArray("rounds");
    for (DurabilityResult.Round round : result.rounds()) {
      rounds
          .addObject()
          .put("acknowledged", round.acknowledged())
          .put("inFlight", round.inFlight())
          .put("killedInRecovery", round.killedInRecovery())
          .put("recoverySeconds", seconds(round.recovery()));
    }
    ArrayNode losses = report.putArray("losses");
    for (DurabilityResult.Loss loss : result.losses()) {
      losses
          .addObject()
          .put("operation", loss.update().type().name())
          .put("acknowledged", loss.acknowledged())
          .put("state", Names.id(loss.found().state()))
          .put("detail", loss.found().detail())
          .set("update", JsonCodec.toTree(loss.update()));
    }
    return report;
  }

  private static ObjectNode counts(ObjectNode into, DurabilityResult.Counts counts) {
    return into.put("acknowledged", counts.acknowledged())
        .put("verified", counts.verified())
        .put("lost", counts.lost())
        .put("unverifiable", counts.unverifiable());
  }

  private static double seconds(Duration time) {
    return time.toMillis() / 1000.0;
  }

  public static List<TestCase> cases(DurabilityResult result) {
    String losses =
        result.losses().stream().map(DurabilityReport::text).collect(Collectors.joining("\n"));
    return TestCase.withDoubts(
        List.of(
            new TestCase(
                "durability", TestCase.Status.of(result.verdict()), figures(result), losses)),
        result.doubts());
  }

  public static String text(DurabilityResult.Loss loss) {
    return "%s, %s: %s%s"
        .formatted(
            loss.acknowledged() ? "acknowledged" : "in flight",
            loss.found().state() == Presence.State.ABSENT ? "but absent" : "but partial",
            Display.operation(loss.update()),
            loss.found().detail().isEmpty()
                ? ""
                : " (" + Display.withoutControls(loss.found().detail()) + ")");
  }

  public static String figures(DurabilityResult result) {
    DurabilityResult.Counts total = result.total();
    return "%s acknowledged, %s verified, %s lost, %s unverifiable; %s in flight, %s partial%s; %s"
        .formatted(
            total.acknowledged(),
            total.verified(),
            total.lost(),
            total.unverifiable(),
            result.inFlight(),
            result.partial(),
            result
                .recovery()
                .map(
                    time ->
                        String.format(
                            Locale.ROOT,
                            "; recovery took %s%.2f s",
                            result.rounds().size() > 1 ? "up to " : "",
                            seconds(time)))
                .orElse(""),
            scope(result));
  }

  public static String covered(DurabilityResult result) {
    return "%s updates of %s types; %s"
        .formatted(result.total().acknowledged(), result.operations().size(), scope(result));
  }

  /** What kind of failure the verdict speaks of. */
  public static String scope(DurabilityResult result) {
    if (result.conditions().killed() && result.rounds().isEmpty()) {
      return "no kill and restart was completed";
    }
    return result.conditions().killed()
        ? "a process was killed, so syncing was not tested"
        : "syncing was not tested if only a process was killed, and snbkit did not see the crash";
  }
}
