package io.snbkit.validation;

import io.snbkit.sdk.InvalidArgumentException;
import io.snbkit.sdk.text.Display;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/** Holds the lines that a run judges. Without a range, those are all of them. */
record LineRanges(List<Range> ranges) {
  static final LineRanges ALL = new LineRanges(List.of());

  private static final Pattern RANGE = Pattern.compile("([0-9]{1,18})(?: *- *([0-9]{1,18}))?");

  record Range(long first, long last) {
    @Override
    public String toString() {
      return first == last ? Long.toString(first) : first + "-" + last;
    }
  }

  static LineRanges parse(String text) {
    List<Range> ranges = new ArrayList<>();
    for (String part : text.split(",", -1)) {
      Matcher bounds = RANGE.matcher(part.strip());
      long first = bounds.matches() ? Long.parseLong(bounds.group(1)) : 0;
      long last = first > 0 && bounds.group(2) != null ? Long.parseLong(bounds.group(2)) : first;
      if (first < 1 || last < first) {
        throw new InvalidArgumentException(
            "lines is %s; give numbers from 1 and rising ranges, as in 17,40-45"
                .formatted(Display.value(text)));
      }
      ranges.add(new Range(first, last));
    }
    return new LineRanges(List.copyOf(ranges));
  }

  boolean isAll() {
    return ranges.isEmpty();
  }

  boolean contains(long line) {
    return isAll() || ranges.stream().anyMatch(range -> range.first <= line && line <= range.last);
  }

  long first() {
    return ranges.stream().mapToLong(Range::first).min().orElse(1);
  }

  /**
   * Returns the line after which a run can end.
   *
   * @throws InvalidArgumentException if that is past {@code lastLine}, the end of {@code source}
   */
  long last(long lastLine, String source) {
    long last = ranges.stream().mapToLong(Range::last).max().orElse(lastLine);
    if (last > lastLine) {
      throw new InvalidArgumentException(
          "there is no line %s, since %s ends at line %s".formatted(last, source, lastLine));
    }
    return last;
  }

  @Override
  public String toString() {
    return ranges.stream().map(Range::toString).collect(Collectors.joining(","));
  }
}
