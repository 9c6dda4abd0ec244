package io.snbkit.report.evidence;

import static java.util.Objects.requireNonNullElse;

import com.fasterxml.jackson.databind.JsonNode;
import io.snbkit.results.json.AnswersJson;
import io.snbkit.results.json.ResultJson;
import io.snbkit.results.subject.ResultSubject;
import io.snbkit.sdk.Verdict;
import java.util.Optional;

/**
 * Another command's result, which the report shows and may credit.
 *
 * @param source the name of the file, or of the step of a check, that held the result
 * @param json the result as it was written, with the fields that this snbkit does not know
 * @param vouched whether the user has said that the result is about the run's system and data
 */
public record SuppliedResult<F>(
    String source, ResultJson<F> result, JsonNode json, boolean vouched) {
  public String command() {
    return result.check();
  }

  public F fields() {
    return result.fields();
  }

  public Verdict verdict() {
    if (fields() instanceof AnswersJson answers && answers.mismatched() + answers.lost() > 0) {
      return Verdict.FAIL;
    }
    return requireNonNullElse(result.verdict(), Verdict.INCONCLUSIVE);
  }

  public Optional<ResultSubject> subject() {
    return Optional.ofNullable(result.subject());
  }
}
