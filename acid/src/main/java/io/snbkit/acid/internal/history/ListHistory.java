package io.snbkit.acid.internal.history;

import static java.util.Objects.requireNonNull;

import io.snbkit.acid.internal.history.RecordedTransaction.Access;
import io.snbkit.acid.internal.history.RecordedTransaction.Ending;
import io.snbkit.sdk.InvalidArgumentException;
import it.unimi.dsi.fastutil.longs.Long2ObjectLinkedOpenHashMap;
import it.unimi.dsi.fastutil.longs.Long2ObjectMap;
import it.unimi.dsi.fastutil.longs.Long2ObjectOpenHashMap;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Holds the appends to one list, and the reads of it that committed transactions made. Both are in
 * the order of the transactions' ends, and then in each transaction's own order.
 */
final class ListHistory {
  final long list;
  final List<Append> appends = new ArrayList<>();
  final List<ListRead> reads = new ArrayList<>();
  private final Long2ObjectMap<Append> byElement = new Long2ObjectOpenHashMap<>();

  private ListHistory(long list) {
    this.list = list;
  }

  /**
   * Sorts the steps of a history by their lists.
   *
   * @throws InvalidArgumentException if an element is appended to a list twice
   */
  static Collection<ListHistory> of(List<RecordedTransaction> history, Spelling spelling) {
    Long2ObjectMap<ListHistory> lists = new Long2ObjectLinkedOpenHashMap<>();
    for (int position = 0; position < history.size(); position++) {
      RecordedTransaction one = history.get(position);
      for (int step = 0; step < one.steps().size(); step++) {
        Access access = one.steps().get(step);
        ListHistory list = lists.computeIfAbsent(access.list(), (long id) -> new ListHistory(id));
        if (access.append() != null) {
          if (!list.addAppend(position, access.append())) {
            throw new InvalidArgumentException(
                "%s appends %s to list %s, and so does another step; an element must be unique"
                    .formatted(one.name(), spelling.of(access.append()), spelling.of(list.list)));
          }
        } else if (one.ending() == Ending.COMMITTED) {
          list.reads.add(
              new ListRead(position, step, requireNonNull(access.read()), list.appends.size()));
        }
      }
    }
    return lists.values();
  }

  /** Returns whether the element is new. */
  private boolean addAppend(int writer, long element) {
    if (!appends.isEmpty() && appends.get(appends.size() - 1).writer == writer) {
      appends.get(appends.size() - 1).superseded = true;
    }
    Append append = new Append(writer, list, element);
    appends.add(append);
    return byElement.put(element, append) == null;
  }

  @Nullable Append appendOf(long element) {
    return byElement.get(element);
  }

  /** Returns what the reader itself had appended to the list before the read. */
  List<Append> ownAppendsBefore(ListRead read) {
    int first = read.appendsBefore();
    while (first > 0 && appends.get(first - 1).writer == read.reader()) {
      first--;
    }
    return appends.subList(first, read.appendsBefore());
  }

  /** Returns what the reader itself appended to the list after the read. */
  List<Append> ownAppendsAfter(ListRead read) {
    int end = read.appendsBefore();
    while (end < appends.size() && appends.get(end).writer == read.reader()) {
      end++;
    }
    return appends.subList(read.appendsBefore(), end);
  }
}
