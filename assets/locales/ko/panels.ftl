panels-share = 공유
panels-share-tip = 링크를 복사해요
