package io.snbkit.queries;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.snbkit.sdk.Backends;
import io.snbkit.sdk.InvalidArgumentException;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ProjectTest {
  @TempDir private Path folder;

  private Project project(String properties) {
    return Project.at(new ProjectFolder(folder).with(Project.FILE, properties).target())
        .orElseThrow();
  }

  @ParameterizedTest
  @CsvSource({
    "jdbc:duckdb:snb.db, jdbc:duckdb:HERE/snb.db",
    "jdbc:sqlite:file:../a.db?mode=rw, jdbc:sqlite:file:HERE/../a.db?mode=rw",
    "jdbc:h2:./a;MODE=x, jdbc:h2:HERE/./a;MODE=x",
    "ldbc:db.properties, ldbc:HERE/db.properties",
    "embedded:store, embedded:HERE/store",
    "jdbc:duckdb:/a.db,",
    "jdbc:duckdb:,",
    "jdbc:sqlite::memory:,",
    "jdbc:sqlite:file:/a.db,",
    "jdbc:h2:mem:a,",
    "jdbc:h2:tcp://host/a,",
    "jdbc:postgresql:snb,",
    "exec:./run a.db,"
  })
  void aRelativePathInTheUrlStartsFromTheFolder(String typed, String expected) {
    assertThat(project("url=" + typed).url())
        .isEqualTo(expected == null ? typed : expected.replace("HERE", folder.toString()));
  }

  @Test
  void aFileAsAnEditorSavesItReadsTheSame() {
    Project project =
        project("\uFEFF# größe\r\n\r\n URL : exec:größe  \r\nLoad=./load\r\nreset=\r\n");

    assertThat(project.url()).isEqualTo("exec:größe");
    assertThat(project.loadCommand().orElseThrow().line()).isEqualTo("./load");
    assertThat(project.resetCommand()).isEmpty();
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          queries=q                       | key url: it is missing
          url=.                           | is not a database's URL
          url=exec:x,URL=exec:y           | it is given twice
          url=exec:x,qeuries=q            | unknown key 'qeuries'
          url=exec:x,queries=gone         | gone is not a folder
          url=exec:x,queries=.            | has no query file
          url=exec:x,classpath=gone.jar   | key classpath
          url=exec:x,dates=seconds        | key dates
          url=exec:x,singleWriter=1       | key singleWriter
          url=exec:x,conflicts=(          | key conflicts
          url=exec:x,retries=-1           | key retries
          url=exec:x,isolation=strict     | key isolation
          url=exec:x,maxConnections=0     | from 1 to 10000
          """)
  void aWrongKeyIsRefusedByName(String lines, String message) {
    ProjectFolder project =
        new ProjectFolder(folder)
            .with("queries/IS1.sql", "SELECT")
            .with(Project.FILE, lines.replace(',', '\n'));

    assertThatThrownBy(project::open)
        .isInstanceOf(InvalidArgumentException.class)
        .hasMessageContaining(message);
  }

  @Test
  void aFolderWithoutTheFileSaysHowToMakeOne() {
    assertThatThrownBy(() -> Backends.open(folder.toString()))
        .hasMessageContainingAll("snbkit init", "embedded:");
    assertThat(Project.at("http://127.0.0.1:1")).isEmpty();
  }
}
