package io.snbkit.cli.options;

import io.snbkit.driver.formats.mix.MixShares;
import io.snbkit.sdk.InvalidArgumentException;
import io.snbkit.sdk.operation.OperationType;
import io.snbkit.workload.Workload;
import java.io.File;
import java.nio.file.Path;
import java.util.EnumSet;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** The user's choice of a custom mix in place of the benchmark's. */
public final class MixOptions {
  @Option(
      names = "--mix",
      paramLabel = "MIX",
      description =
          "Run a custom mix, which is no SNB result: shares such as IS1=50,IS4=45,IU2=5, a file of"
              + " them, or short-reads, write-heavy, ycsb-b, ycsb-c or ycsb-d.")
  private @Nullable String mix;

  @Option(
      names = "--keys",
      paramLabel = "KEYS",
      description =
          "How a custom mix draws its persons and messages: uniform, zipfian or latest (default:"
              + " the preset's, or uniform).")
  private @Nullable String keys;

  @Option(
      names = "--seed",
      paramLabel = "N",
      description = "The seed of a custom mix's order and keys (default: 1).")
  private @Nullable Long seed;

  @Option(
      names = "--rate",
      paramLabel = "N",
      description = "Send a custom mix at this many operations a second (default: unthrottled).")
  private @Nullable Double rate;

  private @Nullable String shares;

  public boolean isCustom() {
    return mix != null;
  }

  /** Tells whether a run without these types sends updates, and so needs a fresh backend. */
  public boolean writes(Set<OperationType> leftOut) {
    Set<OperationType> types = EnumSet.allOf(OperationType.class);
    types.removeAll(leftOut);
    return (mix == null ? types : MixShares.parse(shares(mix)).among(types).keySet())
        .stream().anyMatch(type -> type.kind() == OperationType.Kind.UPDATE);
  }

  public Workload applyTo(Workload official) {
    if (mix == null) {
      if (keys != null || seed != null || rate != null) {
        throw new InvalidArgumentException(
            "--keys, --seed and --rate belong to a custom mix; give --mix, or leave them out");
      }
      return official;
    }
    Workload workload = official.mix(shares(mix));
    workload = keys == null ? workload : workload.keys(keys);
    workload = seed == null ? workload : workload.seed(seed);
    return rate == null ? workload : workload.rate(rate);
  }

  /** A file is read only once, since it may be a pipe. */
  private String shares(String given) {
    if (shares == null) {
      shares = isFile(given) ? MixShares.read(Path.of(given)).toString() : given;
    }
    return shares;
  }

  /** A name with a folder or an extension is taken for a file even if it is missing. */
  private static boolean isFile(String given) {
    return (new File(given).isFile() && !MixShares.isPreset(given))
        || given.matches("[^=]*([/\\\\][^=]*|\\.\\p{Alpha}+)");
  }
}
