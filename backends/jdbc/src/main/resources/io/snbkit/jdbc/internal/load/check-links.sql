-- Finds the first fault in the to-one relations and the lists, if there is one.
WITH needed (kind, place, person, parent) AS (
  VALUES
    ('place', NULL, NULL, 'isPartOf'),
    ('organisation', 'isLocatedIn', NULL, NULL),
    ('tagclass', NULL, NULL, 'isSubclassOf'),
    ('tag', NULL, NULL, 'hasType'),
    ('person', 'isLocatedIn', NULL, NULL),
    ('forum', NULL, 'hasModerator', NULL),
    ('post', 'isLocatedIn', 'hasCreator', 'containerOf'),
    ('comment', 'isLocatedIn', 'hasCreator', 'replyOf')
),
verdict (problem) AS (
  SELECT CASE
    WHEN vertices = 0 THEN format('a relation names the %s %s, which does not exist', kind, id)
    WHEN vertices > 1 THEN format('the %s %s is given %s times', kind, id, vertices)
    WHEN place IS NOT NULL AND places <> 1
      THEN format('the %s %s has %s %s rows, and needs one', kind, id, places, place)
    WHEN person IS NOT NULL AND persons <> 1
      THEN format('the %s %s has %s %s rows, and needs one', kind, id, persons, person)
    WHEN parent IS NOT NULL AND parents <> 1 AND (parents > 1 OR kind NOT IN ('place', 'tagclass'))
      THEN format('the %s %s has %s %s rows, and needs one', kind, id, parents, parent)
  END
  FROM snb.staged_links JOIN needed USING (kind)
  UNION ALL
  SELECT format('the %s %s has no isPartOf row, and needs one', p.type, p.id)
  FROM snb.staged_place p JOIN snb.staged_links l ON l.kind = 'place' AND l.id = p.id
  WHERE p.type <> 'continent' AND l.parents = 0
  UNION ALL
  SELECT format('a row of %s names the person %s, who does not exist', list, person_id)
  FROM snb.staged_list
  WHERE NOT EXISTS (SELECT 1 FROM snb.staged_person WHERE id = person_id)
  UNION ALL
  SELECT format('the person %s is their own friend', person_id) FROM snb.knows WHERE person_id = friend_id
)
SELECT min(problem) FROM verdict HAVING min(problem) IS NOT NULL
