package io.snbkit.results.json;

import io.snbkit.results.subject.ResultSubject;
import io.snbkit.sdk.Verdict;
import java.util.Map;

/** What {@code demo} writes: the results of several checks, by name, under one verdict. */
public record DemoJson(
    int formatVersion,
    String check,
    Verdict verdict,
    ResultSubject subject,
    Map<String, ResultJson<?>> checks) {}
