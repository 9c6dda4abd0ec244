package io.snbkit.dataset.layout;

import static java.util.Objects.requireNonNull;

import io.snbkit.dataset.graph.GraphTable;
import io.snbkit.files.Folders;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/** How the files of a graph's tables are named, and what a missing one would be called. */
record GraphFileNames(Path network, List<Path> files) {
  private static final String PART = "(_[0-9]+|[_-]part[_-]?[0-9]+)*\\.csv";
  private static final String HEADER = "(_[0-9]+)*[_.-]headers?(\\.csv)?";
  private static final Pattern TABLE_AND_SUFFIX =
      Pattern.compile("([a-z]+(?:_[a-z]+_[a-z]+)?)(" + PART + ".*)", Pattern.CASE_INSENSITIVE);

  /** Includes a part whose compression cannot be read, since leaving it out would lose rows. */
  List<Path> parts(String table) {
    return named(table + PART);
  }

  /** Finds the file that holds only a table's header, as Neo4j's import tool allows. */
  Optional<Path> header(String table) {
    return named(table + HEADER).stream().findFirst();
  }

  private List<Path> named(String pattern) {
    Pattern wanted = Pattern.compile(pattern, Pattern.CASE_INSENSITIVE);
    return files.stream()
        .filter(file -> wanted.matcher(Folders.plainName(file)).matches())
        .toList();
  }

  /** Says that a table has no file, and names one in the style of the folder's other files. */
  String missing(String folder, String table) {
    List<Matcher> others =
        files.stream()
            .map(file -> TABLE_AND_SUFFIX.matcher(String.valueOf(file.getFileName())))
            .filter(name -> name.matches() && GraphTable.named(name.group(1)).isPresent())
            .toList();
    Path path = home(folder).resolve(spelling(table, others) + usualSuffix(others));
    return named(table + "(?![a-z]|_[a-z]+_[a-z]).*").stream()
        .filter(near -> !header(table).equals(Optional.of(near)))
        .findFirst()
        .map(
            near ->
                "%s is missing, and %s is not read because of its name; rename that file if it holds the table"
                    .formatted(path, near.getFileName()))
        .orElse(path + " is missing; restore it from the data set");
  }

  private Path home(String folder) {
    List<Path> homes =
        GraphTable.ALL.stream()
            .flatMap(table -> parts(table.name()).stream())
            .map(file -> requireNonNull(file.toAbsolutePath().getParent()))
            .distinct()
            .toList();
    return homes.stream()
        .filter(home -> Folders.name(home).equals(folder))
        .map(home -> network.resolve(home.getFileName()))
        .findFirst()
        .orElse(homes.contains(network.toAbsolutePath()) ? network : network.resolve(folder));
  }

  private static String usualSuffix(List<Matcher> others) {
    return others.stream()
        .collect(Collectors.groupingBy(name -> name.group(2), TreeMap::new, Collectors.counting()))
        .entrySet()
        .stream()
        .max(Comparator.comparingLong(Map.Entry::getValue))
        .map(Map.Entry::getKey)
        .orElse("_0_0.csv");
  }

  private static String spelling(String table, List<Matcher> others) {
    List<String> names = others.stream().map(name -> name.group(1)).toList();
    if (names.stream().noneMatch(name -> name.contains("_"))) {
      return table;
    }
    if (names.stream().allMatch(name -> name.matches("[a-z_]+"))) {
      return table.toLowerCase(Locale.ROOT);
    }
    if (names.stream().allMatch(name -> name.matches("[A-Z_]+"))) {
      return table.toUpperCase(Locale.ROOT);
    }
    if (!names.stream().allMatch(name -> name.matches("[A-Z].*"))) {
      return table;
    }
    boolean atBothEnds = names.stream().anyMatch(name -> name.matches(".*_.*_[A-Z].*"));
    return Pattern.compile(atBothEnds ? "^.|(?<=_).(?=[^_]*$)" : "^.")
        .matcher(table)
        .replaceAll(letter -> letter.group().toUpperCase(Locale.ROOT));
  }
}
