package io.snbkit.queries;

import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * Tells a project where to keep its data. A check that cuts the power passes its scratch disk in
 * settings, which have the names of the variables.
 */
public final class ProjectDisk {
  /** The variable that names the folder for the database's files. */
  public static final String VARIABLE = "SNBKIT_DISK";

  /** The variable by which the processes of one scratch disk are known. */
  public static final String ID_VARIABLE = "SNBKIT_DISK_ID";

  /** The setting that replaces the project's URL with that of a copy on the scratch disk. */
  public static final String URL_OF_COPY = "urlOfCopy";

  static final ProjectDisk USUAL = new ProjectDisk(Map.of());

  private static final String USUAL_FOLDER = "disk";

  // The group is the default of the form ${SNBKIT_DISK:-default}.
  private static final Pattern MENTION =
      Pattern.compile("\\$SNBKIT_DISK\\b|\\$\\{SNBKIT_DISK(?::?-([^}]*))?}");

  private final Map<String, String> settings;

  ProjectDisk(Map<String, String> settings) {
    this.settings = settings;
  }

  static boolean isMentionedIn(String text) {
    return MENTION.matcher(text).find();
  }

  boolean isScratch() {
    return settings.containsKey(VARIABLE);
  }

  Optional<String> urlOfCopy() {
    return Optional.ofNullable(settings.get(URL_OF_COPY));
  }

  /** A command that relies on the variable always gets it, or it would work in the root folder. */
  Map<String, String> variables(Path project, ProjectKeys keys) {
    Map<String, String> variables = new HashMap<>(settings);
    variables.keySet().retainAll(List.of(VARIABLE, ID_VARIABLE, Project.DATA_VARIABLE));
    if (keys.asMap().values().stream()
        .flatMap(value -> MENTION.matcher(value).results())
        .anyMatch(mention -> mention.group(1) == null)) {
      variables.put(VARIABLE, folder().orElse(project.resolve(USUAL_FOLDER).toString()));
    }
    return variables;
  }

  /** Replaces the variable in a URL or a path, which no shell reads. */
  String expand(String text, Path project) {
    return MENTION
        .matcher(text)
        .replaceAll(
            mention -> {
              String usual = project.resolve(USUAL_FOLDER).toString();
              return Matcher.quoteReplacement(
                  folder().orElse(Objects.requireNonNullElse(mention.group(1), usual)));
            });
  }

  private Optional<String> folder() {
    return Optional.ofNullable(settings.getOrDefault(VARIABLE, System.getenv(VARIABLE)))
        .filter(folder -> !folder.isBlank());
  }
}
