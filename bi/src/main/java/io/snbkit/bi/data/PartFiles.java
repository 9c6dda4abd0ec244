package io.snbkit.bi.data;

import java.nio.file.Path;
import java.util.List;

/**
 * A table's parts in Datagen's own form, which a database can read itself.
 *
 * <p>That form is UTF-8 with pipes and line feeds, plain or gzipped, with the columns of {@link
 * BiTable#columns(BiLayout)} in their order. A bare value is literal. Inside double quotes, a
 * backslash stands before each quote and backslash, and a value may have line breaks. An empty
 * value is null, quoted or not. An instant is spelt {@code 2012-11-29T03:04:05.678+00:00}, and a
 * birthday {@code 1984-03-11}.
 *
 * @param folder an absolute path, which is below the data set's root unless parts had to be
 *     rewritten or linked. Beside the files it has only parts without rows, and names that start
 *     with an underscore or a dot.
 * @param files the parts that have rows, of which there is at least one
 * @param header whether every part starts with a header; otherwise none does
 */
public record PartFiles(Path folder, List<Path> files, boolean header) {}
