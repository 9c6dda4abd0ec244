package io.snbkit.queries.internal.project;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.snbkit.dataset.BulkLoader;
import io.snbkit.dataset.Dataset;
import io.snbkit.dataset.Layout;
import io.snbkit.dataset.Progress;
import io.snbkit.queries.Project;
import io.snbkit.queries.ProjectFolder;
import io.snbkit.sdk.ConflictException;
import io.snbkit.sdk.InvalidArgumentException;
import io.snbkit.testkit.Scenario;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;

@EnabledOnOs({OS.LINUX, OS.MAC})
class ProjectCommandsTest {
  // This database holds every person once it has been loaded, and has no table before that.
  private static final String PROGRAM =
      """
      while read -r line; do
        case $line in
          *query*)
            if [ -f loaded ]; then echo '{"rows": [["a", "b", 1, "c", "d", 1, "e", 1]]}'
            else echo '{"error": "no table"}'; fi ;;
          *) echo '{}' ;;
        esac
      done
      """;

  private final ProjectProvider provider = new ProjectProvider();
  @TempDir private Path folder;
  private ProjectFolder project;
  private Path data;

  @BeforeEach
  void writeProject() {
    data = new Scenario().chain(1, 2).write(folder.resolve("my data"), Layout.BASIC, true);
    project =
        new ProjectFolder(folder.resolve("project"))
            .with("engine.sh", PROGRAM)
            .with("queries/IS1.sql", "A");
    keys("load=echo \"$SNBKIT_DATA\" >> loaded\nreset=echo \"$SNBKIT_DATA\" > was-reset");
  }

  private void keys(String more) {
    project.with(Project.FILE, "url=exec:sh engine.sh\n" + more);
  }

  private List<BulkLoader.Step> load(Map<String, String> settings) {
    return provider.load(project.target(), settings, Dataset.open(data), Progress.NONE);
  }

  private void reset() {
    provider.reset(project.target(), Map.of());
  }

  @Test
  void theCommandsRunInTheFolderAndGetTheDataOfTheLastLoad() {
    assertThatThrownBy(this::reset).hasMessageContaining("run 'snbkit load' first");

    assertThat(load(Map.of())).extracting(BulkLoader.Step::name).containsExactly("load command");
    reset();

    assertThat(project.lines("loaded")).containsExactly(data.toString());
    assertThat(project.lines("was-reset")).containsExactly(data.toString());
  }

  @Test
  void aGraphThatAnotherToolLoadedIsReplacedOnlyOnRequest() {
    project.with("loaded", "");

    assertThatThrownBy(() -> load(Map.of()))
        .isInstanceOf(InvalidArgumentException.class)
        .hasMessageContaining("--replace");
    assertThat(project.lines("loaded")).isEmpty();
    load(Map.of(BulkLoader.REPLACE, "true"));
    assertThat(project.lines("loaded")).hasSize(1);
  }

  @Test
  void aCommandThatFailsIsQuotedWithoutItsPassword() {
    keys("load=echo cannot log in with --password=hunter2; exit 4");

    assertThatThrownBy(() -> load(Map.of()))
        .hasMessageContainingAll("the load command ended with the code 4", "cannot log in")
        .hasMessageNotContaining("hunter2");
  }

  @Test
  void aMissingCommandIsNamedWithTheLineToAdd() {
    keys("");

    assertThat(provider.canLoad(project.target(), Map.of())).isFalse();
    assertThat(provider.canReset(project.target(), Map.of())).isFalse();
    assertThatThrownBy(() -> load(Map.of())).hasMessageContaining("add the line load=COMMAND");
    assertThatThrownBy(this::reset).hasMessageContaining("add the line reset=COMMAND");
  }

  @Test
  void aRecordOfVersion1IsReadAndALaterOneIsRefused() {
    project.with(LoadRecord.FILE, "version=1\ndata=/data/tiny\npersons=1;2\n");
    assertThat(LoadRecord.in(project.path()).orElseThrow().persons()).containsExactly(1L, 2L);

    project.with(LoadRecord.FILE, "version=2\ndata=/data\n");
    assertThatThrownBy(this::reset).hasMessageContaining("is not of version 1");
  }

  @Test
  void aMistakeInAQueryFileLetsNoLoadOverwriteAGraph() {
    project.with("loaded", "").with("queries/IC1.sql", "A :persnId");

    assertThatThrownBy(() -> load(Map.of())).hasMessageContaining("IC1.sql, line 1");
    assertThat(project.lines("loaded")).isEmpty();
  }

  @Test
  void aPersonWithWrongColumnsIsStillAGraph() {
    project.with("loaded", "").with("engine.sh", PROGRAM.replace("\"a\", \"b\", ", ""));

    assertThatThrownBy(() -> load(Map.of())).hasMessageContaining("--replace");
    assertThat(project.lines("loaded")).isEmpty();
  }

  @Test
  void aProgramThatCannotOpenItsFilesMayHaveAGraphOnlyAfterALoad() {
    project.with("engine.sh", "echo 'in use' >&2; exit 1");
    load(Map.of());

    assertThatThrownBy(() -> load(Map.of())).hasMessageContaining("--replace");
    assertThat(project.lines("loaded")).hasSize(1);
  }

  @Test
  void aDatabaseThatIsLockedIsNotLoadedOver() {
    keys("load=touch loaded\nconflicts=no table");

    assertThatThrownBy(() -> load(Map.of())).isInstanceOf(ConflictException.class);
    assertThat(project.path().resolve("loaded")).doesNotExist();
  }
}
