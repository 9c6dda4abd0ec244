package io.snbkit.api;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.fasterxml.jackson.annotation.JsonProperty;
import com.fasterxml.jackson.annotation.JsonUnwrapped;
import io.snbkit.testkit.TestPaths;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Holds the JSON results to {@code docs/api/json.txt}. */
class JsonSurfaceTest {
  @TempDir Path folder;

  private record Step(String name, @Nullable Double seconds) {}

  private record Released(long checked, List<Step> steps) {}

  private record Renamed(long examined, List<Step> steps) {}

  private record Annotated(@JsonProperty("examined") long checked, List<Step> steps) {}

  private record Retyped(String checked, List<Step> steps) {}

  private record MadeOptional(@Nullable Long checked, List<Step> steps) {}

  private record Extended(@JsonUnwrapped Released released, boolean trial) {}

  @Test
  void theResultsHaveThePromisedFields() throws IOException {
    new Promises(TestPaths.inCheckout("docs/api/json.txt"))
        .check(JsonSurface.ofSnbkit(), Promises.isAccepting());
  }

  private Promises released() throws IOException {
    List<String> lines = JsonSurface.of("any", Released.class);
    assertThat(lines)
        .containsExactly(
            "any checked: integer",
            "any steps: list",
            "any steps[]: object",
            "any steps[].name: string",
            "any steps[].seconds: optional number");
    return new Promises(Files.write(folder.resolve("json.txt"), lines));
  }

  @ParameterizedTest
  @ValueSource(classes = {Renamed.class, Annotated.class, Retyped.class, MadeOptional.class})
  void aChangedFieldIsABreakThatCannotBeAccepted(Class<?> changed) throws IOException {
    Promises promises = released();

    assertThatThrownBy(() -> promises.check(JsonSurface.of("any", changed), true))
        .hasMessageContaining("breaks these promises")
        .hasMessageEndingWith("any checked: integer");
  }

  @Test
  void aNewFieldMustBeAccepted() throws IOException {
    Promises promises = released();
    List<String> extended = JsonSurface.of("any", Extended.class);

    assertThatThrownBy(() -> promises.check(extended, false))
        .hasMessageEndingWith("any trial: boolean");
    promises.check(extended, true);
    promises.check(extended, false);
  }
}
