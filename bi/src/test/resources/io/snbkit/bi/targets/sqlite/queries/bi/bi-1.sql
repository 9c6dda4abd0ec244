SELECT CAST(strftime('%Y', created / 1000, 'unixepoch') AS INTEGER), parent IS NOT NULL,
  (length >= 40) + (length >= 80) + (length >= 160), count(*), avg(length), sum(length),
  1.0 * count(*) / (SELECT count(*) FROM message WHERE created < :datetime)
FROM message WHERE created < :datetime AND content IS NOT NULL
GROUP BY 1, 2, 3 ORDER BY 1 DESC, 2, 3;
