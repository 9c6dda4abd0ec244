INSERT INTO snbkit_acid_item (id, target_id, val, list) VALUES (:id, :targetId, :value, '')
