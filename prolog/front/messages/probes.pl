:- encoding(utf8).
:- module(prosa_message_probes,
          [ probes/2                    % +Kind, -Values
          ]).

/** <module> The values with which an export finds a message's branches */

%!  probes(+Kind, -Values) is semidet.
%   A noun or a person is feminine, masculine and of either gender, each plural and then singular.
%   Places differ in their article.
probes(noun, [encomendas, encomenda, pedidos, pedido, clientes, cliente]).
probes(person, ['Ana e Beatriz', 'Ana', 'Paulo e Rafael', 'Paulo', 'Darci e Ariel', 'Darci']).
probes(name, Values) :- probes(person, Values).
probes(place, ['Bahia', 'Ceará', 'Estados Unidos', 'São Paulo']).
probes(adjective, [novo]).
