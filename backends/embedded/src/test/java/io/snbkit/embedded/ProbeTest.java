package io.snbkit.embedded;

import static org.assertj.core.api.Assertions.assertThat;

import io.snbkit.dataset.Progress;
import io.snbkit.sdk.Presence;
import io.snbkit.sdk.Semantics;
import io.snbkit.sdk.internal.RecordShape;
import io.snbkit.sdk.operation.AddPost;
import io.snbkit.sdk.operation.Update;
import io.snbkit.testkit.Scenario;
import java.nio.file.Path;
import java.time.Instant;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class ProbeTest {
  private EmbeddedBackend engine;

  @BeforeEach
  void open(@TempDir Path data) {
    engine = EmbeddedBackend.load(Story.write(data), Semantics.AUDIT, Progress.NONE);
  }

  @Test
  void anUpdateIsAbsentUntilItIsSentAndThenWhole() {
    assertThat(Story.UPDATES).map(engine::probe).containsOnly(Presence.ABSENT);
    for (Update update : Story.UPDATES) {
      assertThat(engine.probe(update)).isEqualTo(Presence.ABSENT);
      engine.execute(update);
      assertThat(engine.probe(update)).isEqualTo(Presence.WHOLE);
    }
    assertThat(Story.loaded().updates()).map(engine::probe).containsOnly(Presence.WHOLE);
  }

  @Test
  void everyFieldOfEveryUpdateIsCompared() {
    Story.UPDATES.forEach(engine::execute);
    for (Update update : Story.UPDATES) {
      RecordShape shape = RecordShape.of(update.getClass());
      for (int i = 0; i < shape.fields().size(); i++) {
        Object[] values = shape.fields().stream().map(field -> field.get(update)).toArray();
        if (!values[i].equals(-1L) && !values[i].equals(List.of())) {
          values[i] = changed(values[i]);
          assertThat(engine.probe((Update) shape.create(values)))
              .as("%s of %s", shape.names().get(i), update)
              .isNotEqualTo(Presence.WHOLE);
        }
      }
    }
  }

  private static Object changed(Object value) {
    if (value instanceof Long id) {
      return id + 1000;
    }
    if (value instanceof Integer number) {
      return number + 1;
    }
    if (value instanceof Instant date) {
      return date.plusMillis(1);
    }
    return value instanceof String text ? text + "x" : List.of();
  }

  @Test
  void aPostWithoutItsTagsIsPartialAndSaysSo() {
    AddPost tagged =
        new AddPost(
            30,
            "",
            Scenario.at(0),
            "",
            "",
            "",
            "x",
            1,
            1,
            Scenario.WALL,
            Scenario.SPAIN,
            List.of(Scenario.JAZZ));
    engine.execute(
        new AddPost(
            30,
            "",
            Scenario.at(0),
            "",
            "",
            "",
            "x",
            1,
            1,
            Scenario.WALL,
            Scenario.SPAIN,
            List.of()));

    assertThat(engine.probe(tagged)).isEqualTo(Presence.partial("tagIds is [] and should be [61]"));
  }
}
