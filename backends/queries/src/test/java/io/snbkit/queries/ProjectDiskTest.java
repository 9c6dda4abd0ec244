package io.snbkit.queries;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class ProjectDiskTest {
  private static final Map<String, String> SCRATCH =
      Map.of(ProjectDisk.VARIABLE, "/scratch", "password", "secret");

  @TempDir private Path folder;

  private static Map<String, String> variables(Project project) {
    return project.startCommand().orElseThrow().variables();
  }

  @Test
  void aCommandThatReliesOnTheVariableAlwaysGetsIt() {
    Project project = Project.parse(folder, "url=exec:a\nstart=./db \"$SNBKIT_DISK/data\"");

    assertThat(project.followsDisk()).isTrue();
    assertThat(variables(project)).containsEntry("SNBKIT_DISK", folder.resolve("disk").toString());
    assertThat(variables(project.onDiskOf(SCRATCH))).isEqualTo(Map.of("SNBKIT_DISK", "/scratch"));
  }

  @Test
  void anyOtherCommandGetsItOnlyOnAScratchDisk() {
    Project silent = Project.parse(folder, "url=exec:a\nstart=./db $SNBKIT_DISKS");
    Project withDefault = Project.parse(folder, "url=exec:a\nstart=./db ${SNBKIT_DISK:-own}");

    assertThat(silent.followsDisk()).isFalse();
    assertThat(variables(silent)).isEmpty();
    assertThat(variables(silent.onDiskOf(SCRATCH))).containsKey("SNBKIT_DISK");
    assertThat(withDefault.followsDisk()).isTrue();
    assertThat(variables(withDefault)).isEmpty();
  }

  @Test
  void aUrlAndAPidFileFollowTheDisk() {
    Project project =
        Project.parse(
            folder,
            "url=jdbc:duckdb:${SNBKIT_DISK:-own}/x\nnode.pidFile=$SNBKIT_DISK/$SNBKIT_NODE");

    assertThat(project.url()).isEqualTo("jdbc:duckdb:" + folder.resolve("own") + "/x");
    assertThat(project.onDiskOf(SCRATCH).url()).isEqualTo("jdbc:duckdb:/scratch/x");
    assertThat(project.onDiskOf(SCRATCH).nodes().get(0).pidFile())
        .contains(folder.resolve("/scratch/n1"));
  }
}
