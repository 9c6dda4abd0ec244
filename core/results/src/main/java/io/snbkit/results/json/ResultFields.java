package io.snbkit.results.json;

/**
 * Marks the record that holds one command's own part of a {@link ResultJson}. Its components are
 * the JSON's fields, in their order, and {@code docs/api/json.txt} promises them to users.
 */
public interface ResultFields {}
