package io.snbkit.acid.internal.schedule;

import java.util.function.BiPredicate;
import java.util.function.Function;

/**
 * Defines one deterministic test.
 *
 * @param anomaly what the test looks for, in words
 * @param occurred judges by values and outcomes alone, so that bad timing cannot invent an anomaly
 */
public record Schedule(
    String name,
    String anomaly,
    Function<ScheduleItems, Script> script,
    BiPredicate<ScheduleItems, ScheduleTrace> occurred) {}
