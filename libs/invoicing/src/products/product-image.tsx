import { IconPackage } from '@tabler/icons-react';
import { download } from '@tajir/api-client';
import { productEndpoints } from '@tajir/contracts';
import { useQuery } from '@tajir/data-kit';
import { FilePreview } from '@tajir/ui-kit';
import classes from './products.module.css';

interface ProductImageProps {
  id: string | undefined;
  /** In pixels. */
  size: number;
  /** Left out where the product's name is beside it. */
  alt?: string;
}

export function ProductImage({ id, size, alt = '' }: ProductImageProps) {
  const { data: blob } = useQuery(id ?? null, (signal) =>
    download(
      productEndpoints.getProductImage,
      { params: { id: id ?? '' } },
      { signal, silent: true },
    ).then(
      (file) => file.blob,
      // A picture that is missing is not worth a toast.
      () => null,
    ),
  );
  const placeholder = <IconPackage size={size / 2} stroke={1.4} aria-hidden />;

  return (
    <div className={classes.image} style={{ inlineSize: size, blockSize: size }}>
      {id === undefined || blob === null ? (
        placeholder
      ) : (
        <FilePreview blob={blob} title={alt} fallback={placeholder} />
      )}
    </div>
  );
}
