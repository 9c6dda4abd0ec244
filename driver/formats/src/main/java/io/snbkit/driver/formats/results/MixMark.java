package io.snbkit.driver.formats.results;

import io.snbkit.driver.formats.properties.DriverKeys;
import io.snbkit.driver.formats.properties.DriverProperties;
import io.snbkit.files.TextFiles;
import io.snbkit.sdk.text.Display;
import java.util.Optional;

/**
 * Marks a run as one of a custom mix. The configuration, the summaries and every row of the log
 * carry the mark, so that no file passes for the benchmark's mix when it is renamed or kept alone.
 *
 * @param id is equal for mixes with the same shares and the same distribution of keys
 * @param description names the mix for people. The log has only the id.
 */
public record MixMark(String id, String description) {
  /** The log's column and the summaries' field that hold the id. */
  public static final String FIELD = "snbkit_custom_mix";

  public static final String DESCRIPTION_FIELD = FIELD + "_description";

  /** Every result of a custom mix shows this notice. */
  public static final String NOTICE =
      "This is a custom mix, not the benchmark's: its figures are no SNB result, and cannot be"
          + " compared with one.";

  /** Looks for the mark in each file of a run, beginning with those that describe the mix. */
  public static Optional<MixMark> of(FoundRun run, Optional<DriverProperties> configuration) {
    return configuration
        .flatMap(MixMark::in)
        .or(() -> run.summary().flatMap(file -> new ResultsJson(file).mark()))
        .or(
            () ->
                run.log()
                    .filter(file -> !TextFiles.isEmpty(file))
                    .flatMap(file -> new ResultsLog(file, true).mark()));
  }

  private static Optional<MixMark> in(DriverProperties keys) {
    return keys.text(DriverKeys.CUSTOM_MIX)
        .map(id -> read(id, keys.text(DriverKeys.CUSTOM_MIX_DESCRIPTION).orElse("")));
  }

  static MixMark read(String id, String description) {
    return new MixMark(
        id.strip(),
        Display.withoutControls(description.isBlank() ? "id " + Display.cut(id) : description));
  }
}
