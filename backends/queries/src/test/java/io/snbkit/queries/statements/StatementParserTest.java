package io.snbkit.queries.statements;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class StatementParserTest {
  private static Statement only(String text, Language language) {
    List<Statement> statements = StatementParser.parse("q", text, language);
    assertThat(statements).hasSize(1);
    return statements.get(0);
  }

  @ParameterizedTest
  @CsvSource(
      delimiterString = " => ",
      quoteCharacter = '~',
      textBlock =
          """
          SELECT :a, $b, :a;                  => SELECT ?, ?, ?                     => a b a
          SELECT '12:30', ':no $no; x', :a    => SELECT '12:30', ':no $no; x', ?    => a
          SELECT :a::text, x::int, "a:b;"     => SELECT ?::text, x::int, "a:b;"     => a
          SELECT /*+ hint(:no); */ :a -- it's => SELECT /*+ hint(:no); */ ? -- it's => a
          SELECT x[1:n], (p:Person), :a.b     => SELECT x[1:n], (p:Person), ?       => a.b
          SELECT (\\:Person), :a              => SELECT (:Person), ?                => a
          SELECT 7 // 2, :a                   => SELECT 7 // 2, ?                   => a
          SELECT 'x' ESCAPE '\\', :a, 'y'     => SELECT 'x' ESCAPE '\\', ?, 'y'     => a
          SELECT 'it\\'s :no', 'a''b :no', :a => SELECT 'it\\'s :no', 'a''b :no', ? => a
          SELECT $$ a; :no $$, v$name, $1, :a => SELECT $$ a; :no $$, v$name, $1, ? => a
          SELECT "", :a, "b"                  => SELECT "", ?, "b"                  => a
          SELECT 'a\\\\', :a, 'b'             => SELECT 'a\\\\', ?, 'b'             => a
          SELECT '😀é', :a                    => SELECT '😀é', ?                    => a
          """)
  void onlyWhatIsOutsideLiteralsAndCommentsIsAParameter(
      String text, String positional, String names) {
    Statement statement = only(text, Language.SQL);

    assertThat(statement.positional()).isEqualTo(positional);
    assertThat(statement.placeholders()).containsExactly(names.split(" "));
  }

  @Test
  void inCypherAColonIsALabelAndTwoHyphensAreAnEdge() {
    String text =
        "// it's $no\n/* :param x: 1; */\nMATCH (:Person {id: $a})--(b)-->(c {x:$b}) RETURN '$no;'";

    Statement statement = only(text + ";\n", Language.CYPHER);

    assertThat(statement.text()).isEqualTo(text);
    assertThat(statement.placeholders()).containsExactly("a", "b");
  }

  @Test
  void aScriptIsCutAtItsSemicolonsAndEachPartKnowsItsLine() {
    List<Statement> script =
        StatementParser.parse(
            "q", "\r\nINSERT ';';\r\n\r\n;UPDATE :a\r\n;\r\n-- the end; really", Language.SQL);

    assertThat(script).extracting(Statement::text).containsExactly("INSERT ';'", "UPDATE :a");
    assertThat(script).extracting(Statement::line).containsExactly(2, 4);
  }

  @ParameterizedTest
  @ValueSource(strings = {"", " \n", "-- it's :a;", "/* SELECT 1; */\n;"})
  void commentsAloneAreNoStatement(String text) {
    assertThat(StatementParser.parse("q", text, Language.SQL)).isEmpty();
  }

  @ParameterizedTest
  @ValueSource(strings = {"\"\"", "\"a\\\"b\"", "\"\\\"\"", "'a\\\\'", "'\\''", "'\\';'"})
  void aCypherLiteralHidesNothingThatFollowsIt(String literal) {
    String text = "RETURN %1$s, $a, %1$s, $b".formatted(literal);

    assertThat(only(text, Language.CYPHER).placeholders()).containsExactly("a", "b");
  }

  @Test
  void aLineThatStartsWithAHashIsAComment() {
    assertThat(only("# it's :no;\nSELECT :a, 'b';\n# the end", Language.SQL).placeholders())
        .containsExactly("a");
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "CREATE TRIGGER t AFTER INSERT ON x BEGIN UPDATE y SET end_date = CASE a WHEN 1 THEN 2 END;"
            + " END",
        "create procedure p() begin if a then b; end if; case a when 1 then b; end case; end",
        "CREATE FUNCTION f() AS $$ BEGIN a; END $$",
        "CREATE TABLE t (begin int)",
        "BEGIN"
      })
  void aSemicolonInTheBodyOfARoutineEndsNothing(String first) {
    assertThat(StatementParser.parse("q", first + ";\nSELECT 1", Language.SQL))
        .extracting(Statement::text)
        .containsExactly(first, "SELECT 1");
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "BEGIN DECLARE n INT; WHILE n < :a DO SET n = if(n > 1, 2, 3); END WHILE; SELECT n; END",
        "-- why\nbegin\n-- it's\nif a then begin select case when b then 1 end; end; end if; end",
        "BEGIN CREATE TABLE IF NOT EXISTS t (s STRING); INSERT INTO t VALUES ('END;'); END",
        "BEGIN TRANSACTION",
        "BEGIN IMMEDIATE",
        "BEGIN ISOLATION LEVEL SERIALIZABLE"
      })
  void aScriptsBlockStaysWholeButATransactionDoesNot(String first) {
    assertThat(StatementParser.parse("q", first + ";\nSELECT 1", Language.SQL))
        .extracting(Statement::text)
        .containsExactly(first, "SELECT 1");
  }

  @Test
  void theHeaderIsLeftOutForADriverButNoHintIs() {
    String text = "-- IS1\r\n--\r\n\r\n  -- :no\r\n/*+ hint */ SELECT -- why\n:a";
    Statement statement = only(text, Language.SQL);

    assertThat(statement.text()).isEqualTo(text);
    assertThat(statement.positional()).isEqualTo("/*+ hint */ SELECT -- why\n?");
    assertThat(only("-- a\n--+ hint\nB", Language.SQL).positional()).isEqualTo("--+ hint\nB");
    assertThat(only("// IS1\nRETURN $a", Language.CYPHER).withoutHeader()).isEqualTo("RETURN $a");
  }
}
