MATCH (message:BiMessage) WHERE message.creationDate < $datetime
WITH count(*) AS total, collect(message) AS messages
UNWIND [message IN messages WHERE message.content IS NOT NULL] AS message
WITH total, message.creationDate.year AS year, message.isComment AS isComment,
  size([bound IN [40, 80, 160] WHERE message.length >= bound]) AS category, count(*) AS count, sum(message.length) AS sum
RETURN year, isComment, category, count, 1.0 * sum / count, sum, 1.0 * count / total
ORDER BY year DESC, isComment, category;
