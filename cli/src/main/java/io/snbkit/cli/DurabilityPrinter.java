package io.snbkit.cli;

import io.snbkit.acid.DurabilityResult;
import io.snbkit.acid.internal.DurabilityReport;
import java.io.PrintWriter;
import java.util.List;

/** A durability check, for people to read. */
final class DurabilityPrinter {
  private static final int SHOWN_LOSSES = 20;

  private DurabilityPrinter() {}

  static void print(DurabilityResult result, PrintWriter out) {
    losses(result, out);
    if (!result.rounds().isEmpty()) {
      Table rounds =
          new Table(
              List.of("Round", "Acknowledged", "In flight", "Recovery killed", "Recovery seconds"));
      int number = 0;
      for (DurabilityResult.Round round : result.rounds()) {
        rounds.add(
            List.of(
                ++number,
                round.acknowledged(),
                round.inFlight(),
                round.killedInRecovery() ? "yes" : "no",
                Table.seconds(round.recovery())));
      }
      rounds.print(out);
      out.println();
    }
    if (!result.operations().isEmpty()) {
      Table types = new Table(List.of("Type", "Acknowledged", "Verified", "Lost", "Unverifiable"));
      result
          .operations()
          .forEach(
              (type, own) ->
                  types.add(
                      List.of(
                          type,
                          own.acknowledged(),
                          own.verified(),
                          own.lost(),
                          own.unverifiable())));
      types.print(out);
    }
    result.warnings().forEach(warning -> out.println("Warning: " + warning));
  }

  static void losses(DurabilityResult result, PrintWriter out) {
    result.losses().stream().limit(SHOWN_LOSSES).map(DurabilityReport::text).forEach(out::println);
    if (result.losses().size() > SHOWN_LOSSES) {
      out.println("... and more; --json lists up to 100");
    }
  }

  static String summary(DurabilityResult result) {
    return CheckReport.summary(result.verdict(), DurabilityReport.figures(result), result.doubts());
  }
}
