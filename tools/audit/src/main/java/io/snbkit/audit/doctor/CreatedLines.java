package io.snbkit.audit.doctor;

import io.snbkit.driver.formats.mix.ShortReadChains;
import io.snbkit.sdk.operation.OperationType;
import io.snbkit.sdk.operation.OperationType.Kind;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Set;

/**
 * Counts the lines that the driver writes in the mode {@code create_validation}. Each type of
 * complex read and of update has an equal share of the size. Short reads follow only the updates,
 * and have no share, so they fill the file before the others have had theirs.
 */
final class CreatedLines {
  private final Set<OperationType> enabled;
  private final List<OperationType> sharing;
  private final long size;
  private final long share;
  private final Map<OperationType, Long> lines = new EnumMap<>(OperationType.class);
  private long total;

  CreatedLines(Set<OperationType> enabled, long size) {
    this.enabled = enabled;
    this.size = size;
    sharing = enabled.stream().filter(type -> type.kind() != Kind.SHORT_READ).toList();
    share = Math.max(1, size / sharing.size());
  }

  /** Takes the next complex read or update of the schedule. */
  void offer(OperationType type) {
    // The forum streams' updates build on each other, so all go on while any lacks its share.
    boolean wanted =
        isOfForumStream(type)
            ? sharing.stream().filter(CreatedLines::isOfForumStream).anyMatch(this::lacksShare)
            : lacksShare(type);
    if (!wanted) {
      return;
    }
    write(type);
    if (type.kind() == Kind.UPDATE) {
      ShortReadChains.ABOUT_PERSON.forEach(this::write);
      switch (type) {
        case IU2, IU3, IU6, IU7 -> ShortReadChains.ABOUT_MESSAGE.forEach(this::write);
        case IU8 -> ShortReadChains.ABOUT_PERSON.forEach(this::write);
        default -> {}
      }
    }
  }

  private static boolean isOfForumStream(OperationType type) {
    return type.kind() == Kind.UPDATE && type != OperationType.IU1;
  }

  private void write(OperationType type) {
    if (enabled.contains(type) && total < size) {
      lines.merge(type, 1L, Long::sum);
      total++;
    }
  }

  private boolean lacksShare(OperationType type) {
    return count(type) < share;
  }

  /** Tells whether an operation of this kind could still add a line. */
  boolean wants(Kind kind) {
    return total < size
        && sharing.stream().anyMatch(type -> type.kind() == kind && lacksShare(type));
  }

  long count(OperationType type) {
    return lines.getOrDefault(type, 0L);
  }

  long total() {
    return total;
  }

  long share() {
    return share;
  }
}
