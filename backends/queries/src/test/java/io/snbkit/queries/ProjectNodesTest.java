package io.snbkit.queries;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.snbkit.sdk.InvalidArgumentException;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ProjectNodesTest {
  private static final String TWO = "node.a.url=exec:a\nnode.b.url=exec:b\n";

  @TempDir private Path folder;

  private Project project(String properties) {
    return Project.parse(folder, properties);
  }

  @Test
  void nodesComeInTheOrderOfTheirNumbersInAnyLetterCase() {
    Project project =
        project(
            "node.n10.url=exec:c\nNODE.n2.URL=exec:b\nnode.n1.url=exec:a\nnode.N2.readonly=TRUE");

    assertThat(project.nodes()).extracting(ProjectNode::name).containsExactly("n1", "n2", "n10");
    assertThat(project.nodes())
        .extracting(ProjectNode::readOnly)
        .containsExactly(false, true, false);
  }

  @Test
  void theUrlIsThatOfTheChosenNodeOrTheProjectOrTheFirstWriter() {
    Map<String, String> onA = Map.of(ProjectNode.SETTING, "a");

    assertThat(project(TWO + "node.a.readOnly=true").url()).isEqualTo("exec:b");
    assertThat(project(TWO + "url=exec:proxy").url()).isEqualTo("exec:proxy");
    assertThat(project(TWO + "url=exec:proxy").onNodeOf(onA).url()).isEqualTo("exec:a");
  }

  @Test
  void aNodesOwnKeyGoesBeforeTheSharedOne() {
    List<ProjectNode> nodes =
        project(
                TWO
                    + "node.pause=all\n"
                    + "node.b.pause=own\n"
                    + "node.pidFile=${SNBKIT_NODE}/pid\n"
                    + "kill=whole")
            .nodes();

    assertThat(nodes)
        .extracting(node -> node.command(NodeKey.PAUSE).orElseThrow().line())
        .containsExactly("all", "own");
    assertThat(nodes.get(1).pidFile()).contains(folder.resolve("b/pid"));
    assertThat(nodes.get(0).command(NodeKey.KILL)).isEmpty();
  }

  @Test
  void theOnlyNodeHasTheProjectsCommands() {
    ProjectNode only = project("url=exec:a\nstart=up\nkill=down").nodes().get(0);

    assertThat(only.command(NodeKey.START).orElseThrow().line()).isEqualTo("up");
    assertThat(only.command(NodeKey.KILL).orElseThrow().line()).isEqualTo("down");
  }

  @Test
  void withoutAJointCommandEveryNodesRunsAndAnyFailureCounts() {
    Project project = project(TWO + "node.start=touch $SNBKIT_NODE; test $SNBKIT_NODE = b # a's");

    assertThatThrownBy(
            () -> project.startCommand().orElseThrow().run("it", folder.resolve("log"), line -> {}))
        .hasMessageContaining("the code 1");
    assertThat(folder.resolve("a")).exists();
    assertThat(folder.resolve("b")).exists();
    assertThat(project(TWO + "node.a.kill=only one").killCommand()).isEmpty();
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          node.a.url=exec:a,node.b.kill=x          | key node.b.url: it is missing
          node.a.url=exec:a,node.b.url=host        | key node.b.url: 'host' is not a database's URL
          node.a.url=exec:a,node.a.stop=x          | a KEY among url, readOnly
          nodes=a                                  | use node.NAME.KEY
          node.url=exec:a                          | use node.NAME.KEY
          node.a.url=exec:a,node.a.readOnly=yes    | key node.a.readOnly
          node.a.url=exec:a,node.readOnly=true     | every node is read-only
          """)
  void aMistakeNamesItsKey(String lines, String message) {
    assertThatThrownBy(() -> project(lines.replace(',', '\n')))
        .isInstanceOf(InvalidArgumentException.class)
        .hasMessageContaining(message);
  }
}
