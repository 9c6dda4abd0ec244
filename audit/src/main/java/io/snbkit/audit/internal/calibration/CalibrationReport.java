package io.snbkit.audit.internal.calibration;

import com.fasterxml.jackson.databind.node.JsonNodeFactory;
import com.fasterxml.jackson.databind.node.ObjectNode;
import io.snbkit.sdk.internal.TestCase;
import java.util.List;

/** A calibration's fields in the JSON report, and its cases in the JUnit one. */
public final class CalibrationReport {
  private CalibrationReport() {}

  public static ObjectNode json(CalibrationResult result) {
    ObjectNode json =
        JsonNodeFactory.instance
            .objectNode()
            .put("floorMicros", rounded(result.floorMicros()))
            .put("syncedWritesPerSecond", rounded(result.syncsPerSecond()))
            .put("cores", Runtime.getRuntime().availableProcessors())
            .put("java", Runtime.version().toString());
    json.set("machine", Machine.json());
    result.warnings().forEach(json.putArray("warnings")::add);
    ObjectNode transports = json.putObject("transports");
    for (Score score : result.scores()) {
      ObjectNode entry =
          score.name.equals(Contender.FLOOR)
              ? json.withObjectProperty("floor")
              : transports.withObjectProperty(score.name);
      if (score.threads == 1) {
        entry.setAll(figures(result, score));
      }
      entry.withArrayProperty("sweep").add(figures(result, score));
    }
    return json;
  }

  private static ObjectNode figures(CalibrationResult result, Score score) {
    ObjectNode json =
        JsonNodeFactory.instance
            .objectNode()
            .put("threads", score.threads)
            .put("calls", score.calls())
            .put("wrongAnswers", score.wrongAnswers())
            .put("callsPerSecond", rounded(score.callsPerSecond()))
            .put("timesFloor", rounded(result.timesFloor(score)))
            .put("cpuMicros", rounded(score.cpuMicros()))
            .put("clientCpuMicros", rounded(score.clientCpuMicros()))
            .put("serverCpuMicros", rounded(score.serverCpuMicros()))
            .put("p50Micros", rounded(score.p50Micros()));
    for (String percentile : CalibrationResult.TAIL) {
      score
          .micros(Double.parseDouble(percentile))
          .ifPresent(
              micros -> json.put("p" + percentile.replace(".", "") + "Micros", rounded(micros)));
    }
    return json.put("maxMicros", rounded(score.maxMicros()));
  }

  private static double rounded(double value) {
    return Math.round(value * 100) / 100.0;
  }

  public static List<TestCase> cases(CalibrationResult result) {
    return result.scores().stream()
        .filter(score -> !score.name.equals(Contender.FLOOR))
        .map(
            score ->
                new TestCase(
                    "%s, %s threads".formatted(score.name, score.threads),
                    score.wrongAnswers() == 0 ? TestCase.Status.PASSED : TestCase.Status.FAILURE,
                    "%s calls, %s wrong, p50 %s µs"
                        .formatted(score.calls(), score.wrongAnswers(), rounded(score.p50Micros())),
                    ""))
        .toList();
  }
}
