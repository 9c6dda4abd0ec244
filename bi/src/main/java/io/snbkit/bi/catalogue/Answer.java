package io.snbkit.bi.catalogue;

import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * What a read returned, which is one line of {@code results.csv}.
 *
 * @param rows each has a value for every column of the query, of the class that its type names, or
 *     null where the database returned one
 */
public record Answer(Read read, List<List<@Nullable Object>> rows) {}
