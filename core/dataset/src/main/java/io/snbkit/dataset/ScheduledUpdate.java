package io.snbkit.dataset;

import io.snbkit.sdk.operation.Update;
import java.time.Instant;

/**
 * One line of an update stream.
 *
 * @param dueTime when the update happens in simulated time
 * @param dependencyTime when the newest person that it refers to was created
 */
public record ScheduledUpdate(Instant dueTime, Instant dependencyTime, Update update) {}
