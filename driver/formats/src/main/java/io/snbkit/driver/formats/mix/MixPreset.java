package io.snbkit.driver.formats.mix;

import io.snbkit.sdk.text.EnumNames;
import java.util.Arrays;
import java.util.Optional;

/** The custom mixes that have a name. */
enum MixPreset {
  SHORT_READS("IS=100", KeyDistribution.UNIFORM),
  /** The updates are in about the proportions of Datagen's streams, with more new persons. */
  WRITE_HEAVY("IS=20,IU1=1,IU2=12,IU3=9,IU4=1,IU5=33,IU6=9,IU7=14,IU8=1", KeyDistribution.UNIFORM),
  /** Like an overwrite in YCSB, a like goes to a hot message and makes no short read longer. */
  YCSB_B("IS=95,IU2=2.5,IU3=2.5", KeyDistribution.ZIPFIAN),
  YCSB_C("IS=100", KeyDistribution.ZIPFIAN),
  /** These updates add the persons and messages that a short read can then ask for. */
  YCSB_D("IS=95,IU1=1,IU6=2,IU7=2", KeyDistribution.LATEST);

  final String shares;
  final KeyDistribution keys;

  MixPreset(String shares, KeyDistribution keys) {
    this.shares = shares;
    this.keys = keys;
  }

  static Optional<MixPreset> find(String name) {
    return Arrays.stream(values())
        .filter(preset -> EnumNames.id(preset).equals(EnumNames.asId(name)))
        .findFirst();
  }
}
