-- The pack needs Spark 4.1 or later, for its loops and recursive queries.
SET spark.sql.scripting.enabled = true;
SET spark.sql.caseSensitive = false;
-- A thread may be of any depth, and the snapshot has any number of comments.
SET spark.sql.cteRecursionLevelLimit = -1;
SET spark.sql.cteRecursionRowLimit = -1;

CREATE SCHEMA IF NOT EXISTS snb_bi;
USE snb_bi;

-- This stands in for a folder of edges that a day lacks.
CREATE OR REPLACE TEMPORARY VIEW no_edges AS
SELECT CAST(NULL AS TIMESTAMP) AS date, CAST(NULL AS BIGINT) AS source, CAST(NULL AS BIGINT) AS target WHERE false;
