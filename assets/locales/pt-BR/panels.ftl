panels-share = Compartilhar
panels-share-tip = Copiar um link para isto
