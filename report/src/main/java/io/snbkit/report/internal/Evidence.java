package io.snbkit.report.internal;

import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.databind.DeserializationFeature;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import io.snbkit.dataset.internal.Folders;
import io.snbkit.dataset.internal.PackedFiles;
import io.snbkit.dataset.internal.TextFiles;
import io.snbkit.journal.internal.ResultSubject;
import io.snbkit.journal.internal.SubjectFile;
import io.snbkit.sdk.InvalidArgumentException;
import io.snbkit.workload.internal.DriverKeys;
import java.io.BufferedReader;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;

/** The results of snbkit's other commands, from the files that their {@code --json} wrote. */
public final class Evidence {
  private static final int FORMAT_VERSION = 1;
  private static final long LARGEST_FILE = 64 << 20;
  private static final Set<String> KINDS =
      Set.of("validate", "compare", "driver", "acid", "durability", "load", "calibrate");
  private static final String RERUN = "run its command again, or remove the file";

  private final List<Item> items = new ArrayList<>();
  private final List<Path> files = new ArrayList<>();
  private final List<String> unreadable = new ArrayList<>();

  /**
   * One command's result, and the file or the part of it that held it.
   *
   * @param vouched whether the user has said that it is about the run's system and data
   */
  public record Item(String kind, String source, JsonNode json, boolean vouched) {
    public String text(String field) {
      return json.path(field).asText("");
    }

    public String count(String field) {
      return Figures.count(json.path(field).asLong());
    }

    public Rule.Status status() {
      return switch (text("verdict")) {
        case "pass" -> Rule.Status.PASS;
        case "fail" -> Rule.Status.FAIL;
        default -> Rule.Status.INCONCLUSIVE;
      };
    }

    public Optional<ResultSubject> subject() {
      return ResultSubject.in(json);
    }

    boolean isValidation() {
      return List.of("driver", "validate", "compare").contains(kind);
    }
  }

  /**
   * Where the results are.
   *
   * @param folder the run's, in which every JSON file is looked at
   * @param named files that must be results
   * @param vouched more of those, for which the user vouches
   * @param outputs what this report will write, and so is no input
   */
  public record Sources(Path folder, List<Path> named, List<Path> vouched, List<Path> outputs) {}

  private Evidence() {}

  public static Evidence gather(Sources sources) {
    Evidence evidence = new Evidence();
    Set<Path> taken = new HashSet<>();
    sources.vouched().stream()
        .filter(file -> taken.add(real(file)))
        .forEach(file -> evidence.addNamed(file, true));
    sources.named().stream()
        .filter(file -> taken.add(real(file)))
        .forEach(file -> evidence.addNamed(file, false));
    // An output that holds a result stays an input, so that the command refuses to overwrite it.
    sources.outputs().stream()
        .filter(file -> file.toFile().length() == 0)
        .forEach(file -> taken.add(real(file)));
    for (Path file : PackedFiles.in(sources.folder())) {
      if (Folders.plainName(file).endsWith(".json")
          && !Files.isDirectory(file)
          && !RunFiles.isSummaryOfARun(file)
          && taken.add(real(file))) {
        evidence.add(file, false);
      }
    }
    return evidence;
  }

  private static Path real(Path file) {
    try {
      return file.toFile().getCanonicalFile().toPath();
    } catch (IOException e) {
      throw TextFiles.unreadable(file, e);
    }
  }

  /** From what {@code --json} would write. */
  public static Evidence from(JsonNode json) {
    Evidence evidence = new Evidence();
    evidence.addWithParts("", json, false);
    return evidence;
  }

  private void addNamed(Path file, boolean vouched) {
    if (!Files.exists(file) || Files.isDirectory(file)) {
      throw new InvalidArgumentException(
          "%s is not a file; name one that another command's --json wrote".formatted(file));
    }
    if (!add(file, vouched)) {
      throw new InvalidArgumentException(
          "%s is nothing that a report shows; give what --json wrote for validate, compare, driver, acid, durability, load or calibrate"
              .formatted(file));
    }
  }

  /**
   * Returns false for a sound file of another kind. One that cannot be read may have been a FAIL.
   */
  private boolean add(Path file, boolean vouched) {
    JsonNode json;
    try {
      json = requireSound(file, parse(file));
      if (json.path("format").asText().equals(SubjectFile.FORMAT)) {
        SubjectFile.read(file);
      }
    } catch (InvalidArgumentException e) {
      unreadable.add(e.getMessage());
      return true;
    }
    int before = items.size();
    addWithParts(String.valueOf(file.getFileName()), json, vouched);
    return items.size() > before && files.add(file);
  }

  private static JsonNode requireSound(Path file, JsonNode json) {
    // An empty list is what the driver leaves beside a validation file that has passed.
    if (json.isEmpty() && !json.isArray()) {
      throw new InvalidArgumentException(
          "%s is empty, as a command leaves it that does not finish; %s".formatted(file, RERUN));
    }
    if (json.has("check") && json.path("formatVersion").asInt() > FORMAT_VERSION) {
      throw new InvalidArgumentException(file + " was written by a later snbkit; use that one");
    }
    if (json.has("formatVersion") && json.has("verdict") && !json.path("check").isTextual()) {
      throw new InvalidArgumentException("%s does not name its check; %s".formatted(file, RERUN));
    }
    return json;
  }

  private void addWithParts(String source, JsonNode json, boolean vouched) {
    add(source, json, vouched);
    if (json.has("formatVersion")) {
      json.path("checks")
          .properties()
          .forEach(part -> add(part.getKey(), part.getValue(), vouched));
    }
  }

  private void add(String source, JsonNode json, boolean vouched) {
    String kind = json.path("check").asText();
    // Of the driver's modes, only the validation has anything to add to its result files.
    if (KINDS.contains(kind)
        && (!kind.equals("driver") || json.path("mode").asText().equals(DriverKeys.VALIDATION))) {
      items.add(new Item(kind, source, json, vouched));
    }
  }

  /** An empty file gives a missing node. */
  static JsonNode parse(Path file) {
    if (file.toFile().length() > LARGEST_FILE) {
      throw new InvalidArgumentException(
          "%s is over the limit of %s MiB; move it out of the folder"
              .formatted(file, LARGEST_FILE >> 20));
    }
    try (BufferedReader text = TextFiles.open(file)) {
      return new ObjectMapper()
          .enable(DeserializationFeature.FAIL_ON_TRAILING_TOKENS)
          .readTree(text);
    } catch (JsonProcessingException e) {
      throw TextFiles.atLine(
          file,
          e.getLocation() == null ? 1 : e.getLocation().getLineNr(),
          "this is not valid JSON; use the file as it was written, or remove it",
          e);
    } catch (IOException e) {
      throw TextFiles.unreadable(file, e);
    }
  }

  public List<Item> all() {
    return List.copyOf(items);
  }

  public List<Item> of(String kind) {
    return items.stream().filter(item -> item.kind().equals(kind)).toList();
  }

  /** Those that had something to show. */
  public List<Path> files() {
    return List.copyOf(files);
  }

  public List<Item> validations() {
    return items.stream().filter(Item::isValidation).toList();
  }

  /** What is wrong with each file that could not be read. */
  List<String> unreadable() {
    return List.copyOf(unreadable);
  }
}
