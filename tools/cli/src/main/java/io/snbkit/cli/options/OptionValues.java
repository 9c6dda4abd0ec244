package io.snbkit.cli.options;

import io.snbkit.acid.HistoryFormat;
import io.snbkit.acid.Model;
import io.snbkit.acid.Tier;
import io.snbkit.audit.check.CheckStep;
import io.snbkit.audit.reference.ReferenceRoute;
import io.snbkit.audit.tuning.RunDurations;
import io.snbkit.dataset.DateStyle;
import io.snbkit.dataset.Layout;
import io.snbkit.dataset.graph.HeaderStyle;
import io.snbkit.protocol.remote.endpoint.Transport;
import io.snbkit.sdk.InvalidArgumentException;
import io.snbkit.sdk.providers.SyncSetting;
import io.snbkit.sdk.text.EnumNames;
import io.snbkit.sdk.transaction.Isolation;
import java.time.Duration;
import java.util.Map;
import java.util.function.Supplier;
import picocli.CommandLine;
import picocli.CommandLine.ITypeConverter;
import picocli.CommandLine.TypeConversionException;

/** Reads the values of options as people type them. */
public final class OptionValues {
  private static final Map<String, Isolation> SETTINGS =
      Map.of(
          "autocommit", Isolation.NONE,
          "snapshot-isolation", Isolation.SNAPSHOT,
          "serialisable", Isolation.SERIALIZABLE);
  private static final Map<String, Model> MODELS =
      Map.of(
          "snapshot", Model.SNAPSHOT_ISOLATION,
          "si", Model.SNAPSHOT_ISOLATION,
          "rc", Model.READ_COMMITTED,
          "mav", Model.MONOTONIC_ATOMIC_VIEW,
          "serialisable", Model.SERIALIZABLE,
          "strict-serialisable", Model.STRICT_SERIALIZABLE,
          "strong-serializable", Model.STRICT_SERIALIZABLE,
          "strong-session-serialisable", Model.STRONG_SESSION_SERIALIZABLE);

  // These are the names in LDBC's archives and in Datagen's settings.
  private static final Map<String, Layout> LAYOUTS =
      Map.of(
          "csvbasic", Layout.BASIC,
          "csvcomposite", Layout.COMPOSITE,
          "csvmergeforeign", Layout.MERGE_FOREIGN,
          "mergeforeign", Layout.MERGE_FOREIGN,
          "csvcompositemergeforeign", Layout.COMPOSITE_MERGE_FOREIGN,
          "compositemergeforeign", Layout.COMPOSITE_MERGE_FOREIGN);
  private static final Map<String, DateStyle> DATE_STYLES =
      Map.of("stringdateformatter", DateStyle.TEXT, "longdateformatter", DateStyle.MILLIS);

  private OptionValues() {}

  public static void register(CommandLine snbkit) {
    snbkit.setCaseInsensitiveEnumValuesAllowed(true);
    snbkit.registerConverter(Duration.class, text -> converted(() -> RunDurations.parse(text)));
    register(snbkit, Isolation.class, SETTINGS);
    register(snbkit, Model.class, MODELS);
    register(snbkit, HistoryFormat.class, Map.of("edn", HistoryFormat.JEPSEN_EDN));
    register(snbkit, Layout.class, LAYOUTS);
    register(snbkit, DateStyle.class, DATE_STYLES);
    register(snbkit, HeaderStyle.class, Map.of());
    register(snbkit, SyncSetting.class, Map.of());
    register(snbkit, Tier.class, Map.of());
    register(snbkit, CheckStep.class, Map.of());
    register(snbkit, ReferenceRoute.class, Map.of("okhttp", ReferenceRoute.HTTP));
    register(snbkit, Transport.class, Map.of("http", Transport.OKHTTP));
  }

  private static <E extends Enum<E>> void register(
      CommandLine snbkit, Class<E> type, Map<String, E> aliases) {
    snbkit.registerConverter(type, text -> converted(() -> EnumNames.parse(type, text, aliases)));
  }

  private static <T> T converted(Supplier<T> parse) {
    try {
      return parse.get();
    } catch (InvalidArgumentException e) {
      throw new TypeConversionException(e.getMessage());
    }
  }

  /** Reads whole seconds, which may also be typed with a unit, as in {@code 2m}. */
  public static final class Seconds implements ITypeConverter<Integer> {
    @Override
    public Integer convert(String text) {
      if (text.matches("-?[0-9]{1,9}")) {
        // Each option knows its own range.
        return Integer.valueOf(text);
      }
      Duration time = converted(() -> RunDurations.parse(text.replaceFirst("^[0-9.]+$", "$0s")));
      if (time.toMillisPart() != 0) {
        throw new TypeConversionException(
            "'%s' has a fraction; give whole seconds".formatted(text));
      }
      return (int) Math.min(time.toSeconds(), Integer.MAX_VALUE);
    }
  }
}
