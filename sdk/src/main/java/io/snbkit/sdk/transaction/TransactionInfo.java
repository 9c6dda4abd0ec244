package io.snbkit.sdk.transaction;

import static java.util.Objects.requireNonNull;

import io.snbkit.sdk.InvalidArgumentException;
import io.snbkit.sdk.text.EnumNames;
import java.util.List;

/**
 * What a backend's transactions offer.
 *
 * @param isolations the settings that it takes; at least one
 * @param interactive whether it has {@link Transactions#begin}, and not only programs
 * @param reportsWaits whether {@link Transaction#isWaiting} can be believed
 */
public record TransactionInfo(
    List<Isolation> isolations, boolean interactive, boolean reportsWaits) {
  public TransactionInfo {
    isolations = requireNonNull(isolations, "isolations").stream().distinct().sorted().toList();
    if (isolations.isEmpty()) {
      throw new InvalidArgumentException("isolations is empty; name at least one setting");
    }
  }

  public Isolation strongest() {
    return isolations.get(isolations.size() - 1);
  }

  /** Refuses an isolation setting that is not offered, and lists those that are. */
  public void require(Isolation isolation) {
    if (!isolations.contains(isolation)) {
      throw new InvalidArgumentException(
          "this backend has no isolation setting %s; give one of %s"
              .formatted(isolation, EnumNames.list(isolations)));
    }
  }
}
