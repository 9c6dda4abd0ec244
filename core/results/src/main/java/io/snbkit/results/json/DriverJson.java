package io.snbkit.results.json;

import com.fasterxml.jackson.annotation.JsonInclude;
import com.fasterxml.jackson.annotation.JsonSetter;
import com.fasterxml.jackson.annotation.Nulls;
import io.snbkit.sdk.operation.OperationType;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** The fields of {@code driver}. Only its validation mode has the counts. */
@JsonInclude(JsonInclude.Include.NON_NULL)
public record DriverJson(
    @JsonSetter(nulls = Nulls.FAIL) String mode,
    String reason,
    List<String> warnings,
    @Nullable Long checked,
    @Nullable Long mismatched,
    @Nullable Map<OperationType, Lines> operations)
    implements ValidationCounts {}
