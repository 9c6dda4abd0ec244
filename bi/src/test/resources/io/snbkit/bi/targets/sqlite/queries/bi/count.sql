SELECT 'persons', count(*) FROM person UNION ALL SELECT 'knows', count(*) FROM knows;
SELECT 'forums', count(*) FROM forum UNION ALL SELECT 'hasModerator', count(moderator) FROM forum;
SELECT iif(parent IS NULL, 'posts', 'comments'), count(*) FROM message GROUP BY 1;
