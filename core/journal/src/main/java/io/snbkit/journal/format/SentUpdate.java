package io.snbkit.journal.format;

import io.snbkit.sdk.operation.Update;

/**
 * An update of a journal.
 *
 * @param number its place in the order of sending, from 1
 * @param acknowledged whether the caller was told that it is committed. After an error or no
 *     answer, it may be present or absent.
 * @param sentMillis the time since the epoch, or 0 if the journal does not say
 */
public record SentUpdate(long number, Update update, boolean acknowledged, long sentMillis) {}
