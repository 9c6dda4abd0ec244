package io.snbkit.cli;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.node.ObjectNode;
import io.snbkit.report.SweepResult;
import io.snbkit.testkit.TestPaths;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.function.Consumer;
import org.assertj.core.data.Percentage;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Reports on the stored sweep of version 1, which has 1 and 2 writers with syncing on and off. */
class SweepReportTest {
  private static final ObjectMapper MAPPER = new ObjectMapper();
  private static final Percentage CLOSE = Percentage.withPercentage(0.01);

  @TempDir Path folder;

  private static JsonNode fixture() throws IOException {
    return read(TestPaths.inCheckout("tools/cli/src/test/resources/sweep-version-1.json"));
  }

  private static JsonNode read(Path file) throws IOException {
    return MAPPER.readTree(file.toFile());
  }

  private Path sweep(String name, Consumer<ObjectNode> change) throws IOException {
    ObjectNode json = (ObjectNode) fixture();
    change.accept(json);
    Path own = Files.createDirectory(folder.resolve(name));
    MAPPER.writeValue(own.resolve(SweepResult.FILE).toFile(), json);
    return own;
  }

  private Path calibration(String diskId) throws IOException {
    return Files.writeString(
        folder.resolve("calibrate.json"),
        """
        {"formatVersion": 1, "check": "calibrate", "verdict": "pass", "syncedWritesPerSecond": 7.0,
         "disk": {"host": "db1", "folder": "/srv/db", "id": "%s", "fio": "fio-3.33", "jobs": [
           {"name": "synced write", "blockBytes": 4096, "threads": 1, "calls": 500,
            "callsPerSecond": 500.0, "bytesPerSecond": 2048000.0, "p50Micros": 1900.0}]}}
        """
            .formatted(diskId));
  }

  @Test
  void everyFormatHasThePointsAgainstTheDisk() throws IOException {
    Path html = folder.resolve("r.html");
    Path markdown = folder.resolve("r.md");
    Path json = folder.resolve("r.json");
    Path disk = calibration(fixture().get("disk").asText());

    Run.of(
            "report",
            sweep("one", any -> {}),
            "--with",
            disk,
            "--out",
            html,
            "--out",
            markdown,
            "--out",
            json)
        .expect(0);

    assertThat(html)
        .content()
        .contains("<svg", "Updates: p99", "A: sync on", "B: sync off", "class=\"limit\"")
        .containsPattern("(?s)Updates a second.*?>writers<")
        .doesNotContain("NaN", "Infinity", "Against the number of readers");
    assertThat(markdown)
        .content()
        .contains(
            "no audit run", "| B: sync off | 2 | 2 |", "/srv/db on the machine db1", "| yes |");
    JsonNode updates = fixture().at("/points/0/updates");
    JsonNode ratios = read(json).at("/series/0/points/0/againstDisk/0");
    assertThat(ratios.get("rateRatio").asDouble())
        .isCloseTo(updates.get("perSecond").asDouble() / 500, CLOSE);
    assertThat(ratios.get("latencyRatio").asDouble())
        .isCloseTo(updates.get("meanMicros").asDouble() / 2000, CLOSE);
    assertThat(read(json).at("/series/1/points/0/againstDisk").toString()).isEqualTo("[]");
  }

  @Test
  void sweepsStandSideBySideAndNothingIsAssumedOfThem() throws IOException {
    Path other = sweep("other", json -> json.put("label", "<b>nvme").put("workload", "--tcr 1"));
    Path html = folder.resolve("r.html");

    Run run =
        Run.of(
            "report",
            sweep("one", any -> {}),
            other,
            "--with",
            calibration("another"),
            "--out",
            html);

    assertThat(run.expect(0).out())
        .contains("D: sync off, user's label \"<b>nvme\"", "different workloads");
    assertThat(html)
        .content()
        .contains("not known to be the database")
        .doesNotContain("<b>", ">yes<");
  }

  @Test
  void aSingleRunIsSetAgainstTheDiskToo() throws IOException {
    Path run = ResultFolder.punctual(folder.resolve("run"));
    Path json = folder.resolve("r.json");
    Path markdown = folder.resolve("r.md");

    Run.of("report", run, "--trial", "--with", calibration("any"), "--out", json, "--out", markdown)
        .expect(0);

    JsonNode report = read(json);
    double updates =
        report.get("operations").properties().stream()
            .filter(type -> type.getKey().startsWith("IU"))
            .mapToLong(type -> type.getValue().get("count").asLong())
            .sum();
    assertThat(report.at("/againstDisk/0/rateRatio").asDouble())
        .isPositive()
        .isCloseTo(updates / report.get("seconds").asDouble() / 500, CLOSE);
    assertThat(markdown)
        .content()
        .contains("| synced write | 4 | 1 | 500 |", "do not show whether");
  }

  @Test
  void aStatedPassNeedsEveryPoint() throws IOException {
    Run.of("report", sweep("short", json -> json.withArrayProperty("points").remove(3))).expect(3);
    Run.of("report", sweep("wrong", json -> json.withObject("/points/1").put("verdict", "fail")))
        .expect(1);
  }

  @Test
  void aWrongUseOrFileIsNamed() throws IOException {
    Path one = sweep("one", any -> {});
    assertThat(Run.of("report", one, "--baseline", one).expect(2).err()).contains("no audit run");
    assertThat(Run.of("report", one, folder).expect(2).err()).contains("is not a sweep");
    assertThat(Run.of("report", one, "--out", one.resolve(SweepResult.FILE)).expect(2).err())
        .contains("an input");
    assertThat(Run.of("report", sweep("new", json -> json.put("formatVersion", 2))).expect(2).err())
        .contains("later snbkit");
    assertThat(Run.of("report", sweep("bad", json -> json.put("points", 5))).expect(2).err())
        .contains("points");
  }
}
