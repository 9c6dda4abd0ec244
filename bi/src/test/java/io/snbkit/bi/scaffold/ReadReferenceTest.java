package io.snbkit.bi.scaffold;

import static org.assertj.core.api.Assertions.assertThat;

import io.snbkit.bi.catalogue.BiQuery;
import io.snbkit.bi.catalogue.Field;
import io.snbkit.bi.targets.BiTargets;
import io.snbkit.queries.reference.OperationProse;
import java.util.List;
import java.util.regex.Pattern;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

class ReadReferenceTest {
  private static final Pattern LAST_LIMIT = Pattern.compile("LIMIT ([0-9]+)\\s*;?\\s*\\z");

  private static List<String> names(List<Field> fields) {
    return fields.stream().map(Field::name).toList();
  }

  @ParameterizedTest
  @EnumSource
  void theSentencesAreAboutTheCataloguesNames(BiQuery query) {
    OperationProse prose = ReadReference.prose(query.name());

    assertThat(prose.ofKind("parameter").map(entry -> entry.key().get(1)))
        .containsExactlyElementsOf(names(query.parameters()));
    assertThat(prose.ofKind("column").map(entry -> entry.key().get(1)))
        .isSubsetOf(names(query.columns()));
    assertThat(prose.text("order").orElse("").split(", then | \\+ "))
        .allMatch(key -> key.isEmpty() || names(query.columns()).contains(key.split(" ")[0]));
    assertThat(ReadReference.text(query)).matches("([ -~]{0,97}\n)+");
  }

  @ParameterizedTest
  @EnumSource
  void theLimitIsThatOfTheReferencesQuery(BiQuery query) {
    String sql =
        BiTargets.packFor("jdbc:duckdb:").orElseThrow().files().get("queries/bi/" + query + ".sql");

    assertThat(ReadReference.prose(query.name()).text("limit"))
        .isEqualTo(LAST_LIMIT.matcher(sql).results().map(limit -> limit.group(1)).findAny());
  }
}
