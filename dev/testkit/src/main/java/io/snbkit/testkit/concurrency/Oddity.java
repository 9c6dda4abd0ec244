package io.snbkit.testkit.concurrency;

import io.snbkit.sdk.Backend;
import io.snbkit.sdk.UpdateProbe;
import io.snbkit.testkit.concurrency.Delayed.Sleeps;
import java.util.Optional;
import java.util.function.Supplier;

/** The ways to be right under a benchmark's load that the check of its answers must accept. */
public enum Oddity {
  /** Every call takes long, and takes effect somewhere in its middle. */
  SLOW,
  /** An update is visible long before it is acknowledged. */
  LATE_ACKNOWLEDGEMENT,
  /** Updates become visible in neither the order of their sending nor that of their replies. */
  REORDERED_UPDATES,
  /** An update in flight is visible to some reads, and not to later ones. */
  UNEVEN_VISIBILITY,
  /** A read sees what was committed at its very end. */
  LATE_SNAPSHOT,
  /** A read sees nothing of what is acknowledged while it runs. */
  EARLY_SNAPSHOT,
  /** Only the 21 reads can show an update. */
  NO_PROBE;

  private static final int BRIEF_MICROS = 400;
  private static final int READ_MICROS = 1000;
  private static final int UPDATE_MICROS = 10_000;

  /** Builds this backend. Each call of {@code loaded} must give a new one with the same data. */
  public Backend build(Supplier<Backend> loaded) {
    Backend sound = loaded.get();
    Sleeps brief = new Sleeps(BRIEF_MICROS, 0);
    Sleeps around = new Sleeps(UPDATE_MICROS / 2, UPDATE_MICROS / 2);
    return switch (this) {
      case SLOW -> new Delayed(sound, new Sleeps(READ_MICROS, READ_MICROS), around);
      case LATE_ACKNOWLEDGEMENT -> new Delayed(sound, brief, new Sleeps(0, UPDATE_MICROS));
      case REORDERED_UPDATES -> new Delayed(sound, brief, around);
      case UNEVEN_VISIBILITY ->
          new Delayed(new TwoNodes(sound, loaded.get(), UPDATE_MICROS), brief, Sleeps.NONE);
      case LATE_SNAPSHOT -> new Delayed(sound, new Sleeps(READ_MICROS, 0), around);
      case EARLY_SNAPSHOT -> new Delayed(sound, new Sleeps(0, READ_MICROS), around);
      case NO_PROBE -> withoutProbe(sound);
    };
  }

  /** Hides a backend's probe. */
  public static Backend withoutProbe(Backend backend) {
    return new Wrapper(backend) {
      @Override
      public Optional<UpdateProbe> updateProbe() {
        return Optional.empty();
      }
    };
  }
}
