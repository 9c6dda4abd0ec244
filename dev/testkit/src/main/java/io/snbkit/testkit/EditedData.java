package io.snbkit.testkit;

import io.snbkit.dataset.DateStyle;
import io.snbkit.dataset.Generator;
import io.snbkit.dataset.Layout;
import io.snbkit.dataset.Progress;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;

/** A small generated data set whose files a test changes, as a user or another Datagen would. */
public record EditedData(Path folder) {
  public static final String STREAM = "updateStream_0_0_forum.csv";
  public static final String POST_LIKES = "dynamic/person_likes_post_0_0.csv";

  public static EditedData generate(Path folder, int persons, long seed) {
    new Generator(persons, seed, Layout.COMPOSITE, DateStyle.MILLIS).write(folder, Progress.NONE);
    return new EditedData(folder);
  }

  public String url() {
    return "embedded:" + folder;
  }

  /** Resolves a name within {@code social_network}. */
  public Path file(String name) {
    return folder.resolve("social_network").resolve(name);
  }

  public List<String> lines(String name) {
    try {
      return new ArrayList<>(Files.readAllLines(file(name)));
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  public EditedData edit(String name, Consumer<List<String>> change) {
    List<String> lines = lines(name);
    change.accept(lines);
    try {
      Files.write(file(name), lines);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
    return this;
  }

  /** Moves the date of every like in the graph's files. */
  public EditedData shiftLikes(long millis) {
    for (String name : List.of(POST_LIKES, "dynamic/person_likes_comment_0_0.csv")) {
      edit(
          name,
          lines ->
              lines
                  .subList(1, lines.size())
                  .replaceAll(
                      line -> {
                        int date = line.lastIndexOf('|') + 1;
                        return line.substring(0, date)
                            + (Long.parseLong(line.substring(date)) + millis);
                      }));
    }
    return this;
  }
}
