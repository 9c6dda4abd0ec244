package io.snbkit.testkit;

import static org.assertj.core.api.Assertions.assertThat;

import io.snbkit.sdk.Backend;
import io.snbkit.sdk.Presence;
import io.snbkit.sdk.operation.AddPost;
import io.snbkit.sdk.operation.Update;
import io.snbkit.sdk.spi.RecordSchema;
import java.nio.file.Path;
import java.time.Instant;
import java.util.List;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** What every {@link io.snbkit.sdk.UpdateProbe} must do. */
public abstract class ProbeContract {
  private Backend backend;

  /** Opens the backend under test on a data set. */
  protected abstract Backend open(Path data);

  protected final Backend backend() {
    return backend;
  }

  protected final Presence probe(Update update) {
    return backend.updateProbe().orElseThrow().probe(update);
  }

  @BeforeEach
  void load(@TempDir Path data) {
    backend = open(Story.write(data).folder());
  }

  @AfterEach
  void close() {
    if (backend != null) {
      backend.close();
    }
  }

  @Test
  void anUpdateIsAbsentUntilItIsSentAndThenWhole() {
    assertThat(Story.UPDATES).map(this::probe).containsOnly(Presence.ABSENT);
    for (Update update : Story.UPDATES) {
      assertThat(probe(update)).isEqualTo(Presence.ABSENT);
      backend.execute(update);
      assertThat(probe(update)).isEqualTo(Presence.WHOLE);
    }
    assertThat(Story.loaded().updates()).map(this::probe).containsOnly(Presence.WHOLE);
  }

  @Test
  void everyFieldOfEveryUpdateIsCompared() {
    Story.UPDATES.forEach(backend::execute);
    for (Update update : Story.UPDATES) {
      RecordSchema shape = RecordSchema.of(update.getClass());
      for (int i = 0; i < shape.fields().size(); i++) {
        Object[] values = shape.fields().stream().map(field -> field.get(update)).toArray();
        if (!values[i].equals(-1L) && !values[i].equals(List.of())) {
          values[i] = changed(values[i]);
          assertThat(probe((Update) shape.create(values)))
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

  private static AddPost postWith(List<Long> tagIds) {
    return new AddPost(
        30, "", Scenario.at(0), "", "", "", "x", 1, 1, Scenario.WALL, Scenario.SPAIN, tagIds);
  }

  @Test
  void aPostWithoutItsTagsIsPartialAndSaysSo() {
    backend.execute(postWith(List.of()));

    assertThat(probe(postWith(List.of(Scenario.JAZZ))))
        .isEqualTo(Presence.partial("tagIds is [] and should be [61]"));
  }
}
