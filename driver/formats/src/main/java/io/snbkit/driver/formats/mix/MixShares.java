package io.snbkit.driver.formats.mix;

import io.snbkit.files.TextFiles;
import io.snbkit.sdk.InvalidArgumentException;
import io.snbkit.sdk.operation.OperationType;
import io.snbkit.sdk.text.Display;
import io.snbkit.sdk.text.EnumNames;
import io.snbkit.sdk.text.Figures;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/** The shares of a custom mix as the user has given them: a preset, or types and groups. */
public final class MixShares {
  private static final Map<String, OperationType.Kind> GROUPS =
      Map.of(
          "IC", OperationType.Kind.COMPLEX_READ,
          "IS", OperationType.Kind.SHORT_READ,
          "IU", OperationType.Kind.UPDATE);
  private static final Pattern NAME = Pattern.compile("(?i)I[CSU][0-9]*");
  private static final Pattern SHARE =
      Pattern.compile("((?:[0-9]{1,30}(?:\\.[0-9]*)?|\\.[0-9]+)(?:[eE][-+]?0*[0-9])?)(%?)");
  private static final Pattern SEPARATORS = Pattern.compile("[\\h\\v,;=:|\"]+");
  private static final Pattern HEADER = Pattern.compile("[^0-9]*");
  private static final String EXAMPLE = "as in IS1=50,IS4=45,IU2=5";

  /** Three shares of 33.3% are taken for a whole. */
  private static final double ROUNDING_IN_PERCENT = 0.5;

  /** A name without a share has the weight 1. */
  private record Share(double weight, Form form) {}

  private enum Form {
    BARE,
    WEIGHT,
    PERCENTAGE
  }

  private final Optional<MixPreset> preset;
  private final Map<String, Share> shares = new LinkedHashMap<>();

  private MixShares(Optional<MixPreset> preset) {
    this.preset = preset;
  }

  /** Reads a preset's name, or a list such as {@code IS=95,IU2=5}. */
  public static MixShares parse(String text) {
    MixShares mix = new MixShares(MixPreset.find(text));
    List<String> words = words(mix.preset.map(known -> known.shares).orElse(text));
    if (words.size() == 1 && !NAME.matcher(words.get(0)).matches()) {
      throw new InvalidArgumentException(
          "the mix %s is no preset; give one of %s, or shares, %s"
              .formatted(
                  Display.value(text), EnumNames.list(List.of(MixPreset.values())), EXAMPLE));
    }
    mix.add(words);
    mix.requireWhole();
    return mix;
  }

  public static boolean isPreset(String name) {
    return MixPreset.find(name).isPresent();
  }

  /** Reads a list of shares from a file, which may have comments after {@code #}, and a header. */
  public static MixShares read(Path file) {
    MixShares mix = new MixShares(Optional.empty());
    List<String> lines = TextFiles.read(file).lines().toList();
    for (int i = 0; i < lines.size(); i++) {
      String line = lines.get(i).replaceFirst("#.*", "");
      List<String> words = words(line);
      boolean header =
          mix.shares.isEmpty()
              && HEADER.matcher(line).matches()
              && words.stream().noneMatch(NAME.asMatchPredicate());
      try {
        mix.add(header ? List.of() : words);
      } catch (InvalidArgumentException e) {
        throw TextFiles.atLine(file, i + 1L, String.valueOf(e.getMessage()), e);
      }
    }
    try {
      mix.requireWhole();
    } catch (InvalidArgumentException e) {
      throw new InvalidArgumentException(file + ": " + e.getMessage(), e);
    }
    return mix;
  }

  private static List<String> words(String text) {
    return SEPARATORS
        .splitAsStream(text.replaceAll("\\h+%", "%"))
        .filter(word -> !word.isEmpty())
        .toList();
  }

  private void add(List<String> words) {
    int at = 0;
    while (at < words.size()) {
      String name = name(words.get(at++));
      boolean bare = at == words.size() || NAME.matcher(words.get(at)).matches();
      if (shares.put(name, bare ? new Share(1, Form.BARE) : share(name, words.get(at++))) != null) {
        throw new InvalidArgumentException("the mix names %s twice; keep one".formatted(name));
      }
    }
  }

  private static String name(String word) {
    if (SHARE.matcher(word).matches()) {
      throw new InvalidArgumentException(
          "the share %s follows no type; put the type first, and write a fraction with a point, as in IU2=2.5"
              .formatted(word));
    }
    String name = word.toUpperCase(Locale.ROOT);
    try {
      return GROUPS.containsKey(name) ? name : OperationType.parse(Display.cut(word)).name();
    } catch (InvalidArgumentException e) {
      throw new InvalidArgumentException(e.getMessage() + ", or the group IC, IS or IU", e);
    }
  }

  private static Share share(String name, String word) {
    Matcher number = SHARE.matcher(word);
    if (!number.matches()) {
      throw new InvalidArgumentException(
          "the share of %s is %s; give a number of 0 or more, %s"
              .formatted(name, Display.value(word), EXAMPLE));
    }
    return new Share(
        Double.parseDouble(number.group(1)),
        number.group(2).isEmpty() ? Form.WEIGHT : Form.PERCENTAGE);
  }

  private void requireWhole() {
    List<String> bare = namesWith(Form.BARE);
    if (!bare.isEmpty() && bare.size() < shares.size()) {
      throw new InvalidArgumentException(
          "the mix gives %s no share; give each type one, %s".formatted(bare.get(0), EXAMPLE));
    }
    double sum = shares.values().stream().mapToDouble(Share::weight).sum();
    if (sum == 0) {
      throw new InvalidArgumentException("the mix has no share above 0; give some, " + EXAMPLE);
    }
    if (namesWith(Form.PERCENTAGE).isEmpty()) {
      return;
    }
    List<String> weights = namesWith(Form.WEIGHT);
    if (!weights.isEmpty()) {
      throw new InvalidArgumentException(
          "the share of %s has no %% sign, and others have; give it to all or to none"
              .formatted(weights.get(0)));
    }
    if (Math.abs(sum - 100) > ROUNDING_IN_PERCENT) {
      throw new InvalidArgumentException(
          "the percentages of the mix add up to %s; make that 100, or leave out the %% signs to give weights"
              .formatted(Figures.decimal(sum, 1)));
    }
  }

  private List<String> namesWith(Form form) {
    return shares.entrySet().stream()
        .filter(entry -> entry.getValue().form() == form)
        .map(Map.Entry::getKey)
        .toList();
  }

  /** Returns the keys of a preset. Other mixes have uniform ones. */
  public KeyDistribution usualKeys() {
    return preset.map(known -> known.keys).orElse(KeyDistribution.UNIFORM);
  }

  /** Returns the preset's name, if these shares have one. */
  public Optional<String> presetName() {
    return preset.map(EnumNames::id);
  }

  /**
   * Returns the share of each type that runs, from 0 to 1. A group's share is divided evenly among
   * those of its enabled types that have no share of their own.
   */
  public Map<OperationType, Double> among(Set<OperationType> enabled) {
    Map<OperationType, Double> weights = new EnumMap<>(OperationType.class);
    shares.forEach(
        (name, share) -> {
          List<OperationType> types = new ArrayList<>(typesOf(name));
          types.removeIf(type -> share.weight() == 0 || !enabled.contains(type));
          types.forEach(type -> weights.put(type, share.weight() / types.size()));
        });
    if (weights.isEmpty()) {
      throw new InvalidArgumentException(
          "every type of the mix %s is left out, so nothing would run; leave out fewer"
              .formatted(this));
    }
    double sum = weights.values().stream().mapToDouble(Double::doubleValue).sum();
    weights.replaceAll((type, weight) -> weight / sum);
    return weights;
  }

  private List<OperationType> typesOf(String name) {
    OperationType.Kind group = GROUPS.get(name);
    return group == null
        ? List.of(OperationType.parse(name))
        : group.types().stream().filter(type -> !shares.containsKey(type.name())).toList();
  }

  /** Spells the shares as weights, in a form that {@link #parse} reads. */
  @Override
  public String toString() {
    return shares.entrySet().stream()
        .map(entry -> entry.getKey() + "=" + Figures.plain(entry.getValue().weight()))
        .collect(Collectors.joining(","));
  }
}
