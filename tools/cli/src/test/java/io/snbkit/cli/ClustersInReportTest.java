package io.snbkit.cli;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.node.ObjectNode;
import io.snbkit.results.json.JsonFiles;
import io.snbkit.results.subject.ResultSubject;
import io.snbkit.results.subject.SubjectFile;
import io.snbkit.results.subject.SubjectRecorder;
import io.snbkit.sdk.BackendInfo;
import io.snbkit.sdk.Topology;
import io.snbkit.sdk.identity.InstanceIds;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Instant;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Which ACID results a report credits to a run on a cluster. */
class ClustersInReportTest {
  private static final String PASS =
      """
      {"formatVersion": 1, "check": "acid", "verdict": "pass", "seconds": 1.0, "claim": "serializable",
       "allowedModels": ["read-committed"], "specification": [{"name": "G0", "outcome": "prevented"}]}
      """;

  @TempDir Path folder;

  private static SubjectRecorder node(String instance, int nodes, String cluster) {
    Topology topology = new Topology("", nodes, instance, false, cluster);
    return new SubjectRecorder()
        .backend(BackendInfo.complete("Acme").withInstance(instance).withTopology(topology));
  }

  private static ObjectNode json(SubjectRecorder recorder, Path file) {
    Instant start = Instant.ofEpochMilli(ResultFolder.START);
    ResultSubject subject = recorder.during(start.minusSeconds(1), start.plusSeconds(21));
    SubjectFile.write(file, subject);
    return (ObjectNode) JsonFiles.parse(file).get("subject");
  }

  private ReportOf report(SubjectRecorder measured, SubjectRecorder checked, int tested)
      throws IOException {
    Path run = ResultFolder.punctual(Files.createTempDirectory(folder, "run"));
    json(measured, run.resolve("X-subject.json"));
    ObjectNode acid = (ObjectNode) new ObjectMapper().readTree(PASS);
    acid.put("nodesKnown", checked.soFar().nodes()).put("nodesTested", tested);
    acid.set("subject", json(checked, folder.resolve("subject.json")));
    Files.writeString(run.resolve("acid.json"), acid.toString());
    return ReportOf.folder(run, "--trial");
  }

  @Test
  void anotherNodeOfTheClusterCountsAlsoAfterAFailover() throws IOException {
    for (int nodesLeft : List.of(3, 1)) {
      ReportOf report = report(node("b", nodesLeft, "ring"), node("a", 3, "ring"), 3);

      assertThat(report.verdict("acid")).isEqualTo("pass");
      assertThat(report.found("acid")).contains("on 3 of 3 nodes");
    }
  }

  @Test
  void serversThatNameNoClusterCountOneByOneOrAsAList() throws IOException {
    List<String> both = List.of("a", "b");
    for (SubjectRecorder run : List.of(node("b", 1, ""), node(InstanceIds.ofAll(both), 2, ""))) {
      assertThat(report(run, node("a", 1, "").nodes(2, both), 2).verdict("acid")).isEqualTo("pass");
    }
  }

  @Test
  void anotherClusterOrALoneCopyDoesNotCount() throws IOException {
    assertThat(
            report(node("x", 3, "other"), node("a", 3, "ring").nodes(3, List.of("a", "b", "c")), 3)
                .found("acid"))
        .contains("unattributed");
    assertThat(report(node("copy", 1, "ring"), node("a", 1, "ring"), 1).found("acid"))
        .contains("unattributed");
  }

  @Test
  void aPartOfTheClusterIsNoPlainPass() throws IOException {
    assertThat(report(node("a", 3, "ring"), node("a", 3, "ring"), 1).found("acid"))
        .contains("only 1 of 3 nodes");

    ReportOf beforeTheOthersJoined = report(node("a", 3, "ring"), node("a", 1, "ring"), 1);
    assertThat(beforeTheOthersJoined.verdict("acid")).isEqualTo("missing");
    assertThat(beforeTheOthersJoined.found("acid")).contains("1 of the run's 3 nodes");
  }
}
